#include "desktop/files.hpp"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>

#include "common/output_file.hpp"
#include "desktop/canvas.hpp"
#include "desktop/export.hpp"

namespace queens::desktop {

void Files::notify(const QString& message) {
  driver_.act([&](pages::App& app) { app.notify(message.toStdString()); });
}

void Files::open_file(const QString& path) {
  QFile file(path);
  if (QFileInfo::exists(path) && !QFileInfo(path).isFile()) return notify("'" + path + "' is not a file.");
  if (!file.open(QIODevice::ReadOnly)) return notify("Cannot open '" + path + "': " + file.errorString());
  const std::string bytes = file.read(pages::most_opened_bytes + 1).toStdString();
  driver_.act([&](pages::App& app) { app.open_text(bytes, QFileInfo(path).fileName().toStdString()); });
}

void Files::open_data(const QMimeData* carried) {
  if (carried != nullptr && carried->urls().value(0).isLocalFile())
    return open_file(carried->urls().front().toLocalFile());
  driver_.act(
      [&](pages::App& app) { app.open_text(carried == nullptr ? "" : carried->text().toStdString()); });
}

QString Files::ask_where_to_save(const std::string& stem, const std::vector<std::string>& formats) {
  QStringList filters;
  for (const std::string& format : formats) filters += qt(format).toUpper() + " (*." + qt(format) + ")";
  QFileDialog dialog(&window_, "Save as");
  dialog.setAcceptMode(QFileDialog::AcceptSave);
  dialog.setNameFilters(filters);
  dialog.selectFile(qt(stem));
  const auto take_suffix = [&dialog](const QString& filter) {
    dialog.setDefaultSuffix(filter.section('.', -1).chopped(1));
  };
  take_suffix(filters.front());
  QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, take_suffix);
  return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

void Files::write_in_background(const QString& path,
                                std::function<std::string(const std::stop_token&)> make) {
  if (path.isEmpty()) return;
  notify("Saving " + path + "…");
  saving_[path].start(
      [=, this, make = std::move(make)](const std::stop_token& stop, const Background::Send& send) {
        QString outcome = "Saved " + path;
        try {
          const std::string bytes = make(stop);
          if (bytes.empty() && stop.stop_requested()) return;
          // The dialog has asked whether to replace a file that is there.
          app::write_output_file(QFileInfo(path).filesystemFilePath(), bytes, {.force = true});
        } catch (const std::exception& error) {
          outcome = error.what();
        }
        send([=, this] { notify(outcome); });
      });
}

void Files::perform(const pages::Effect& effect) {
  using enum pages::Effect::Kind;
  if (effect.kind == copy) QGuiApplication::clipboard()->setText(qt(effect.text));
  if (effect.kind == paste) open_data(QGuiApplication::clipboard()->mimeData());
  if (effect.kind == open) {
    const QString path = QFileDialog::getOpenFileName(&window_, "Open");
    if (!path.isEmpty()) open_file(path);
  }
  if (effect.kind == save) {
    const QFileInfo name(qt(effect.name));
    const QString path = ask_where_to_save(name.baseName().toStdString(), {name.suffix().toStdString()});
    write_in_background(path, [text = effect.text](const std::stop_token&) { return text; });
  }
  if (effect.kind == save_document) {
    const QString path = ask_where_to_save(effect.document->stem, effect.document->formats);
    write_in_background(path, [path, document = effect.document](const std::stop_token& stop) {
      return encode(format_of(path), *document, 0, stop);
    });
  }
}

}  // namespace queens::desktop
