#include "desktop/export_arguments.hpp"

#include <QFileInfo>

#include "common/output.hpp"
#include "common/output_file.hpp"
#include "common/values.hpp"
#include "desktop/export.hpp"
#include "pages/headless.hpp"

namespace queens::desktop {

using pages::Subject;

std::vector<app::Option> ExportArguments::options() {
  const auto& views = pages::subject_names;
  const auto ignore = [](const std::string&) {};
  std::vector<app::Option> options = {
      {"--view",
       "NAME",
       "What to export (default board, and lesson for a GIF)",
       [this](const std::string& name) {
         subject_ = static_cast<Subject>(std::ranges::find(views, name) - views.begin());
       },
       false,
       {views.begin(), views.end()}},
      {"--language",
       "NAME",
       "The code in the lesson view and on slides",
       [this](const std::string& name) { language_ = lesson::parse_language(name); },
       false,
       {lesson::language_names.begin(), lesson::language_names.end()}},
      app::force_option(force_),
      {"--unfold", "", "Unfold the tree", ignore},
      app::number_option("--width", "PIXELS", "The width of the export", width_, 100, 16000),
      app::number_option("--to", "K", "The last step of a GIF, of slides or of a grid", shape_.last, 0,
                         lesson::last_step),
      app::number_option("--frames", "K", "The most steps in those (default 300)", shape_.frames, 1,
                         pages::most_frames),
      {"--moves-only", "", "In those, skip the steps that move no queen", ignore},
      app::number_option("--pace", "MS", "The time for each frame of a GIF (default 400)", milliseconds_, 20,
                         10000)};
  for (app::Option& option : options) {
    option.accept = [this, name = option.name, accept = option.accept](const std::string& text) {
      accept(text);
      given_.insert(name);
    };
  }
  options.insert(options.begin(),
                 {"--export", "FILE", "Write a .svg, .png, .pdf or .gif instead of opening a window",
                  [this](const std::string& text) {
                    file_ = QString::fromLocal8Bit(text.c_str());
                    format_of(file_);
                  }});
  return options;
}

Subject ExportArguments::subject() const {
  return subject_.value_or(format_of(file_) == "gif" ? Subject::lesson : Subject::board);
}

void ExportArguments::validate() const {
  if (given_.empty()) return;
  if (!is_exporting()) throw InputError(*given_.begin() + " is for exports; add --export FILE");
  const bool animated = format_of(file_) == "gif";
  const bool has_code = subject() == Subject::lesson || subject() == Subject::slides;
  const auto require = [&](const char* option, bool applies, const char* purpose) {
    if (given_.contains(option) && !applies)
      throw InputError(std::string(option) + " is only for " + purpose);
  };
  for (const char* option : {"--to", "--frames", "--moves-only"}) {
    require(option, animated || subject() == Subject::slides || subject() == Subject::grid,
            "a GIF, --view slides or --view grid");
  }
  require("--pace", animated, "a GIF");
  require("--language", has_code, "--view lesson or slides");
  require("--unfold", has_code || subject() == Subject::tree, "--view tree, lesson or slides");
}

void ExportArguments::write(const app::LessonArguments& wishes, lesson::Course course) const {
  const std::filesystem::path path = QFileInfo(file_).filesystemFilePath();
  const app::Overwriting overwriting{force_, {wishes.source()}};
  app::check_output_file(path, overwriting);
  lesson::Lesson lesson = course.stops.empty() ? std::move(course.lesson) : course.stops[course.stop].lesson;
  const bool of_code = given_.contains("--language");
  if (!lesson.rival.empty() && (of_code || subject() == Subject::chart || subject() == Subject::worksheet)) {
    throw InputError(std::string(of_code ? "--language" : "that view") + " does not go with a comparison");
  }
  if (lesson.page != lesson::PageName::learn && (of_code || given_.contains("--unfold"))) {
    throw InputError("--language and --unfold are only for --page learn");
  }
  if (language_) lesson.language = language_;
  lesson.unfold = lesson.unfold || given_.contains("--unfold");
  lesson.panels = {false, false, false, subject() == Subject::chart, subject() == Subject::experiment};

  pages::App app({.prefers_dark = wishes.theme == "dark", .reduced_motion = true});
  app.set_labels(wishes.labels.value_or(Labels::from_zero));
  app.open({lesson});
  if (given_.contains("--moves-only")) app.run("learn.moves-only");
  pages::Headless(app).settle();

  pages::ExportOptions shape = shape_;
  shape.subject = subject();
  shape.animated = format_of(file_) == "gif";
  shape.pace = std::chrono::milliseconds(milliseconds_);
  shape.seed = lesson.seed;
  const pages::Document document = app.document(shape);
  app::write_output_file(path, encode(format_of(file_), document, width_), overwriting);
  if (document.cut_short) app::remark("the run goes on past the last frame; see --frames and --moves-only");
}

}  // namespace queens::desktop
