// Plays n = 28 flat out in the real window with every panel open, then jumps about the timeline, then scrolls
// the gallery for n = 14. Exits with status 1 if a limit is passed. Without a display, set
// QT_QPA_PLATFORM=offscreen.
#include <fmt/format.h>
#include <sys/resource.h>

#include <QApplication>
#include <QElapsedTimer>
#include <QScrollBar>
#include <QSlider>
#include <QTemporaryDir>
#include <QTest>

#include "board/random.hpp"
#include "desktop/main_window.hpp"
#include "desktop/style.hpp"

namespace queens::desktop {
namespace {

constexpr int size = 28;

double milliseconds_for(const std::function<void()>& action) {
  QElapsedTimer timer;
  timer.start();
  action();
  return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

QWidget* control(const QWidget& window, const QString& name) {
  const auto widgets = window.findChildren<QWidget*>();
  return *std::ranges::find(widgets, name, &QWidget::accessibleName);
}

const lesson::Scene& scene_of(MainWindow& window) { return window.driver().app().learn().scene(); }

void open(MainWindow& window, const lesson::Lesson& lesson) {
  window.driver().act([&](pages::App& app) { app.open({lesson}); });
}

/// Prints a line, and returns whether the worst time is within the limit.
bool report(const char* name, std::vector<double> times, double limit) {
  std::ranges::sort(times);
  fmt::print("{:<28}median {:5.1f} ms, worst {:5.1f} ms of {} (limit {} ms)\n", name, times[times.size() / 2],
             times.back(), times.size(), limit);
  return times.back() < limit;
}

double peak_megabytes() {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
#ifdef __APPLE__
  return static_cast<double>(usage.ru_maxrss) / 1e6;
#else
  return static_cast<double>(usage.ru_maxrss) * 1024 / 1e6;
#endif
}

/// A key is pressed again and again during the run, and timed until its effect has been painted.
bool play_flat_out(MainWindow& window) {
  const double bare = milliseconds_for([] {
    const lesson::RecursiveSearch search(lesson::Lesson{{size}}.searches().front());
    for (lesson::State state = search.start(); !state.finished();) search.advance(state);
  });
  std::vector<double> answers;
  const double watched = milliseconds_for([&] {
    open(window, {{size}});
    QTest::keyClick(window.windowHandle(), Qt::Key_Space);
    while (!scene_of(window).at_end()) {
      QTest::qWait(20);
      answers.push_back(milliseconds_for([&] {
        QTest::keyClick(window.windowHandle(), Qt::Key_L, Qt::ControlModifier);
        QApplication::processEvents();
      }));
    }
  });
  fmt::print("{:<28}{} tests in {:.2f} s, {:.2f} times the search alone\n", "flat out at n = 28",
             with_commas(scene_of(window).lanes[0].moment.counters.tests), watched / 1000, watched / bare);
  return report("key to paint, meanwhile", answers, 50);
}

bool jump_about(MainWindow& window) {
  auto* scrubber = static_cast<QSlider*>(control(window, "Timeline"));
  Random random(1);
  std::vector<double> jumps(300);
  for (double& jump : jumps) {
    const std::uint32_t step = random.below(scrubber->maximum());
    jump = milliseconds_for([&] {
      scrubber->setValue(static_cast<int>(step));
      do {
        QApplication::processEvents();
      } while (scene_of(window).step() != step);
    });
  }
  return report("jump to paint", jumps, 100);
}

bool scroll_gallery(MainWindow& window) {
  open(window, {.board = {14}, .page = lesson::PageName::browse});
  QTest::qWait(300);
  QScrollBar* bar = static_cast<PanelView*>(control(window, "Solutions"))->verticalScrollBar();
  std::vector<double> frames(300);
  for (double& frame : frames) {
    frame = milliseconds_for([&] {
      bar->setValue(bar->value() + 400);
      QApplication::processEvents();
    });
  }
  return report("gallery frame at n = 14", frames, 50);
}

}  // namespace
}  // namespace queens::desktop

int main(int argc, char** argv) {
  using namespace queens::desktop;
  const QApplication application(argc, argv);
  prepare_application();
  const QTemporaryDir folder;
  QSettings settings(folder.filePath("settings.ini"), QSettings::IniFormat);
  MainWindow window(settings);
  window.show();
  window.activateWindow();
  if (!QTest::qWaitForWindowActive(&window)) return 3;
  for (const Qt::Key key : {Qt::Key_C, Qt::Key_S, Qt::Key_T}) QTest::keyClick(window.windowHandle(), key);
  for (int notch = 0; notch < 12; ++notch) QTest::keyClick(window.windowHandle(), Qt::Key_Plus);

  bool met = play_flat_out(window);
  met = jump_about(window) && met;
  met = scroll_gallery(window) && met;
  fmt::print("{:<28}{:.0f} MB (limit 200 MB)\n", "peak memory", peak_megabytes());
  return met && peak_megabytes() < 200 ? 0 : 1;
}
