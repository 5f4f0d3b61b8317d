// --export and the options that shape it. Each is honoured, or refused where it would change nothing.
#pragma once

#include <QString>
#include <set>

#include "common/lesson_arguments.hpp"
#include "pages/document.hpp"

namespace queens::desktop {

/// The options write to this object, which must outlive them.
class ExportArguments {
 public:
  std::vector<app::Option> options();

  /// Throws InputError if an option does not go with the others.
  void validate() const;
  bool is_exporting() const { return !file_.isEmpty(); }
  /// Needs a QGuiApplication.
  void write(const app::LessonArguments& wishes, lesson::Course course) const;

 private:
  pages::Subject subject() const;

  QString file_;
  std::set<std::string> given_;
  std::optional<pages::Subject> subject_;
  std::optional<lesson::Language> language_;
  pages::ExportOptions shape_;
  bool force_ = false;
  int width_ = 0;
  int milliseconds_ = 400;
};

}  // namespace queens::desktop
