#include "desktop/main_window.hpp"

#include <QApplication>
#include <QDropEvent>
#include <QScreen>

#include "desktop/canvas.hpp"
#include "desktop/style.hpp"

namespace queens::desktop {
namespace {

using pages::App;

pages::Settings text_settings(const QSettings& settings) {
  pages::Settings all;
  for (const QString& key : settings.allKeys()) {
    if (settings.value(key).typeId() != QMetaType::QByteArray)
      all[key.toStdString()] = settings.value(key).toString().toStdString();
  }
  return all;
}

}  // namespace

MainWindow::MainWindow(QSettings& settings)
    : settings_(settings),
      driver_(text_settings(settings)),
      controls_(*this,
                [this](const std::string& id, const std::string& value) {
                  driver_.act([&](App& app) { app.run(id, value); });
                }),
      stage_(new Stage(driver_, controls_)),
      notice_(plain_label("notice")) {
  setAcceptDrops(true);
  setCentralWidget(stage_);
  notice_->setParent(this);
  notice_->setAccessibleName("Notice");
  notice_->setWordWrap(true);
  notice_->setAttribute(Qt::WA_TransparentForMouseEvents);
  driver_.on_changes = [this](const pages::Changes& changes) { return store(changes); };
  driver_.on_view = [this](const pages::View& view) { show_view(view); };
  driver_.on_effect = [this](const pages::Effect& effect) { perform(effect); };

  // Room is left for the frame that the window manager adds.
  const QSize room = screen()->availableSize() - QSize(0, 36);
  setMinimumSize(QSize(1024, 560).boundedTo(room));
  resize(QSize(1180, 760).boundedTo(room));
  restoreGeometry(settings.value("geometry").toByteArray());
  for (QSplitter* splitter : stage_->splitters)
    splitter->restoreState(settings.value(splitter->objectName()).toByteArray());
  driver_.act([](App&) {});
}

MainWindow::~MainWindow() {
  settings_.setValue("geometry", saveGeometry());
  for (const QSplitter* splitter : stage_->splitters)
    settings_.setValue(splitter->objectName(), splitter->saveState());
  // The widgets call back into the driver, so they go while it is whole, and it no longer shows them
  // anything.
  driver_.on_view = [](const pages::View&) {};
  hide();
  delete takeCentralWidget();
}

void MainWindow::show_view(const pages::View& view) {
  if (std::exchange(theme_, view.theme) != view.theme) setStyleSheet(style_sheet(view.theme));
  setWindowTitle(qt(view.title));
  controls_.show(view);
  stage_->show_view(view);

  notice_->setVisible(!view.notice.empty());
  if (!view.notice.empty()) {
    notice_->setText(qt(view.notice));
    notice_->ensurePolished();
    const int margin = qRound(view.theme.px(12));
    const int wide =
        std::min(width() * 2 / 3, notice_->fontMetrics().horizontalAdvance(notice_->text()) + 4 * margin);
    // Beside the menus, where it hides nothing of a board.
    notice_->setGeometry(width() - wide - margin, margin / 4, wide, notice_->heightForWidth(wide));
    notice_->raise();
  }
}

bool MainWindow::store(const pages::Changes& changes) {
  for (const auto& [key, value] : changes)
    value ? settings_.setValue(qt(key), qt(*value)) : settings_.remove(qt(key));
  // Under a lock, this merges the changes with those of other windows, and replaces the file whole.
  settings_.sync();
  return settings_.status() != QSettings::AccessError && settings_.isWritable();
}

void MainWindow::perform(const pages::Effect& effect) {
  switch (effect.kind) {
    case pages::Effect::Kind::quit: close(); break;
    case pages::Effect::Kind::toggle_full_screen: return setWindowState(windowState() ^ Qt::WindowFullScreen);
    case pages::Effect::Kind::leave_full_screen: return setWindowState(windowState() & ~Qt::WindowFullScreen);
    default: files_.perform(effect);
  }
}

bool MainWindow::event(QEvent* event) {
  if (event->type() == QEvent::ApplicationPaletteChange || event->type() == QEvent::ThemeChange ||
      event->type() == QEvent::Resize) {
    // The application's palette is never set here, so it stays the system's.
    driver_.app().set_host({.prefers_dark = QApplication::palette().window().color().lightness() < 128,
                            .window = {static_cast<double>(width()), static_cast<double>(height())}});
  }
  if (event->type() == QEvent::WindowActivate) {
    settings_.sync();
    driver_.app().set_stored(text_settings(settings_));
  }
  return QMainWindow::event(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
  if (!event->mimeData()->hasUrls() && !event->mimeData()->hasText()) return;
  // Never a move, which would have the source delete what was dragged.
  event->setDropAction(Qt::CopyAction);
  event->accept();
}

void MainWindow::dropEvent(QDropEvent* event) {
  files_.open_data(event->mimeData());
  event->setDropAction(Qt::CopyAction);
  event->accept();
}

}  // namespace queens::desktop
