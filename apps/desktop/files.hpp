// What comes into the window and what goes out: files, the clipboard and drops. Trouble becomes a notice.
#pragma once

#include <QMimeData>
#include <QWidget>

#include "desktop/driver.hpp"

namespace queens::desktop {

class Files {
 public:
  Files(QWidget& window, Driver& driver) : window_(window), driver_(driver) {}

  /// Does the effects that are about files or the clipboard.
  void perform(const pages::Effect& effect);
  void open_file(const QString& path);
  void open_data(const QMimeData* carried);

 private:
  /// Empty if the user thinks better of it.
  QString ask_where_to_save(const std::string& stem, const std::vector<std::string>& formats);
  void write_in_background(const QString& path, std::function<std::string(const std::stop_token&)> make);
  void notify(const QString& message);

  QWidget& window_;
  Driver& driver_;
  std::map<QString, Background> saving_;  ///< By path.
};

}  // namespace queens::desktop
