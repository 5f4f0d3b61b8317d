#include <QApplication>
#include <QSettings>
#include <cstdlib>

#include "common/lesson_arguments.hpp"
#include "common/output.hpp"
#include "common/values.hpp"
#include "desktop/main_window.hpp"

namespace queens::desktop {
namespace {

using app::ExitStatus;

struct Arguments {
  app::LessonArguments lesson;
  QString file;
  bool shapes_export = false;  ///< An option was given that means nothing without --export.
  std::string view;
  Sheet sheet;
  Animation animation;
  bool unfold = false;
  int width = 0;
  int milliseconds = 400;
};

std::vector<app::Option> export_options(Arguments& arguments) {
  std::vector<app::Option> options = {
      {"--view",
       "NAME",
       "What to export (default board, and lesson for a GIF)",
       [&](const std::string& text) { arguments.view = text; },
       false,
       {"board", "tree", "lesson"}},
      {"--language",
       "NAME",
       "The code in the lesson view",
       [&](const std::string& text) { arguments.sheet.language = lesson::parse_language(text); },
       false,
       {"cpp", "python", "pseudocode"}},
      app::flag("--unfold", "Unfold the tree in a picture", arguments.unfold),
      app::number_option("--width", "PIXELS", "The width of the export", arguments.width, 100, 16000),
      app::flag("--moves-only", "In a GIF, skip the steps that move no queen",
                arguments.animation.moves_only),
      app::number_option("--pace", "MS", "The time for each frame of a GIF (default 400)",
                         arguments.milliseconds, 20, 10000),
      app::number_option("--frames", "K", "The most frames in a GIF (default 300)",
                         arguments.animation.frames, 1, most_frames)};
  for (app::Option& option : options) {
    option.accept = [&arguments, accept = option.accept](const std::string& text) {
      accept(text);
      arguments.shapes_export = true;
    };
  }
  options.insert(options.begin(),
                 {"--export", "FILE", "Write a .svg, .png, .pdf or .gif instead of opening a window",
                  [&](const std::string& text) {
                    arguments.file = QString::fromLocal8Bit(text.c_str());
                    kind_of(arguments.file);
                  }});
  return options;
}

void export_file(Arguments& arguments, const lesson::Lesson& lesson) {
  const FileKind kind = kind_of(arguments.file);
  const Labels labels = arguments.lesson.labels.value_or(Labels::from_zero);
  Sheet& sheet = arguments.sheet;
  if (arguments.view == "tree") sheet.view = View::tree;
  if (arguments.view == "lesson" || (arguments.view.empty() && kind == FileKind::gif))
    sheet.view = View::lesson;
  if (arguments.lesson.theme == "dark") sheet.theme = Theme::dark();

  if (kind == FileKind::gif) {
    arguments.animation.pace = std::chrono::milliseconds(arguments.milliseconds);
    const auto gif = encode_animation(sheet, lesson, labels, arguments.animation, arguments.width);
    write_file(arguments.file, gif->bytes);
    if (!gif->reached_end) app::remark("the run goes on past the last frame; see --frames and --moves-only");
    return;
  }
  lesson::Session session(lesson);
  session.set_labels(labels);
  session.set_unfolded(arguments.unfold);
  session.finish_jump();
  write_file(arguments.file, encode_picture(sheet, session.scene(), kind, arguments.width));
}

/// Qt aborts, at some length, if it cannot reach the display.
void leave_politely(QtMsgType type, const QMessageLogContext&, const QString&) {
  if (type != QtFatalMsg) return;
  app::remark(
      "queens-desktop: the display cannot be opened; `queens trace` shows the search in the terminal");
  std::_Exit(static_cast<int>(ExitStatus::no_answer));
}

ExitStatus run(Arguments& arguments, char* program_name) {
  const bool exporting = !arguments.file.isEmpty();
  if (arguments.shapes_export && !exporting)
    throw InputError("that option is for exports; add --export FILE");
  const lesson::Lesson lesson = arguments.lesson.lesson();
  exporting ? static_cast<void>(qputenv("QT_QPA_PLATFORM", "offscreen")) : app::require_display();

  int count = 1;
  std::array<char*, 2> words = {program_name, nullptr};
  qInstallMessageHandler(leave_politely);
  const QApplication application(count, words.data());
  qInstallMessageHandler(nullptr);
  prepare_application();
  if (exporting) {
    export_file(arguments, lesson);
    return ExitStatus::yes;
  }

  const app::LessonArguments& wishes = arguments.lesson;
  QSettings settings;
  MainWindow window(settings);
  if (wishes.labels) window.set_labels(*wishes.labels);
  if (!wishes.theme.empty()) {
    window.set_theme(wishes.theme == "dark"    ? ThemeChoice::dark
                     : wishes.theme == "light" ? ThemeChoice::light
                                               : ThemeChoice::system);
  }
  window.start(lesson);
  window.show_page(wishes.page == "play"     ? PageName::play
                   : wishes.page == "browse" ? PageName::browse
                                             : PageName::learn);
  window.show();
  QApplication::exec();
  return ExitStatus::yes;
}

}  // namespace
}  // namespace queens::desktop

int main(int argc, char** argv) {
  using namespace queens;
  desktop::Arguments arguments;
  app::Command program{.name = "queens-desktop",
                       .summary = "Watch, play and browse the N-Queens problem in a window",
                       .options = arguments.lesson.window_options(),
                       .examples = {{"queens-desktop 6", "follow the textbook search"},
                                    {"queens-desktop 8 --step end --export solution.svg",
                                     "a picture of the board, with no display needed"},
                                    {"queens-desktop 4 --export run.gif", "the whole run as an animation"}},
                       .run = [&] { return desktop::run(arguments, argv[0]); }};
  for (app::Option& option : desktop::export_options(arguments)) program.options.push_back(std::move(option));
  return app::run_program(program, argc, argv);
}
