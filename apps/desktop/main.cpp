#include <QApplication>
#include <cstdlib>

#include "common/output.hpp"
#include "desktop/export_arguments.hpp"
#include "desktop/main_window.hpp"
#include "desktop/style.hpp"

namespace queens::desktop {
namespace {

using app::ExitStatus;

/// Qt aborts, at some length, if it cannot reach the display.
void leave_politely(QtMsgType type, const QMessageLogContext&, const QString&) {
  if (type != QtFatalMsg) return;
  app::remark(
      "queens-desktop: the display cannot be opened; `queens trace` shows the search in the terminal");
  std::_Exit(static_cast<int>(ExitStatus::no_answer));
}

ExitStatus run(const app::LessonArguments& wishes, const ExportArguments& exported, char* program_name) {
  exported.validate();
  const std::optional<std::string> recording = app::saved_recording(wishes.source());
  if (recording && exported.is_exporting())
    throw InputError("a recording is exported from its window, not with --export");
  const lesson::Course course = recording ? lesson::Course{} : wishes.course();
  exported.is_exporting() ? static_cast<void>(qputenv("QT_QPA_PLATFORM", "offscreen"))
                          : app::require_display();

  int count = 1;
  std::array<char*, 2> words = {program_name, nullptr};
  qInstallMessageHandler(leave_politely);
  const QApplication application(count, words.data());
  qInstallMessageHandler(nullptr);
  prepare_application();
  if (exported.is_exporting()) {
    exported.write(wishes, course);
    return ExitStatus::yes;
  }

  QSettings settings;
  MainWindow window(settings);
  window.driver().act([&](pages::App& app) {
    using Choice = pages::ThemeChoice;
    if (wishes.labels) app.set_labels(*wishes.labels);
    if (!wishes.theme.empty())
      app.set_theme(wishes.theme == "dark"    ? Choice::dark
                    : wishes.theme == "light" ? Choice::light
                                              : Choice::system);
    if (recording) return app.open_text(*recording);
    app.open(course);
    if (course == lesson::Course{{Board{course.lesson.board.size}}}) app.welcome();
  });
  window.show();
  QApplication::exec();
  return ExitStatus::yes;
}

}  // namespace
}  // namespace queens::desktop

int main(int argc, char** argv) {
  using namespace queens;
  app::LessonArguments wishes;
  desktop::ExportArguments exported;
  app::Command program{.name = "queens-desktop",
                       .summary = "Watch, play and browse the N-Queens problem in a window",
                       .options = wishes.window_options(),
                       .examples = {{"queens-desktop 6", "follow the textbook search"},
                                    {"queens-desktop 8 --step end --export solution.svg",
                                     "a picture of the board, with no display needed"},
                                    {"queens-desktop 4 --export run.gif", "the whole run as an animation"},
                                    {"queens-desktop 6 --view worksheet --seed 3 --export sheet.pdf",
                                     "exercises, with their answers"}},
                       .run = [&] { return desktop::run(wishes, exported, argv[0]); }};
  for (app::Option& option : exported.options()) program.options.push_back(std::move(option));
  return app::run_program(program, argc, argv);
}
