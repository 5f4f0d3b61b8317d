#include "desktop/main_window.hpp"

#include <QActionGroup>
#include <QApplication>
#include <QMenuBar>
#include <QProxyStyle>
#include <QStackedWidget>
#include <QSvgRenderer>

#include "board/version.hpp"
#include "desktop/browse/browse_page.hpp"
#include "desktop/learn/learn_page.hpp"
#include "desktop/paint/shapes.hpp"
#include "desktop/play/play_page.hpp"

namespace queens::desktop {
namespace {

/// Fusion, except that a click on a slider goes to that very place, and button icons grow with the theme.
class Style : public QProxyStyle {
 public:
  Style() : QProxyStyle("Fusion") {}

  int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                QStyleHintReturn* more) const override {
    return hint == SH_Slider_AbsoluteSetButtons ? int{Qt::LeftButton}
                                                : QProxyStyle::styleHint(hint, option, widget, more);
  }

  int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override {
    return metric == PM_ButtonIconSize ? theme().px(18) : QProxyStyle::pixelMetric(metric, option, widget);
  }
};

/// Entries of which one is ticked, and a key that goes on to the next.
QActionGroup* add_options(QMenu* menu, const QString& title, const QStringList& options, const QString& key,
                          const std::function<void(int)>& choose) {
  QMenu* submenu = menu->addMenu(title);
  auto* group = new QActionGroup(submenu);
  for (int index = 0; index < options.size(); ++index) {
    group->addAction(add_command(submenu, options[index], {}, [=] { choose(index); }))->setCheckable(true);
  }
  submenu->addSeparator();
  add_command(submenu, "Next " + title.toLower(), key, [=] {
    choose(static_cast<int>((group->actions().indexOf(group->checkedAction()) + 1) % options.size()));
  });
  return group;
}

}  // namespace

void prepare_application() {
  QApplication::setOrganizationName("queens");
  QApplication::setApplicationName("queens-desktop");
  QApplication::setApplicationVersion(qt(program_version()));
  QApplication::setStyle(new Style);
  QPixmap picture(256, 256);
  picture.fill(Qt::transparent);
  QPainter painter(&picture);
  QSvgRenderer(QString(":/queens.svg")).render(&painter);
  painter.end();
  QApplication::setWindowIcon(picture);
}

MainWindow::MainWindow(QSettings& settings)
    : settings_(settings),
      pages_(new QStackedWidget),
      notice_(plain_label({}, "notice")),
      exporting_([this](const QString& cause) { notify(cause); }) {
  setWindowTitle("Queens");
  setAcceptDrops(true);
  const Notify tell = [this](const QString& message) { notify(message); };
  pages_->addWidget(learn_ = new LearnPage(settings, tell));
  pages_->addWidget(play_ = new PlayPage(tell));
  pages_->addWidget(browse_ = new BrowsePage(tell));
  learn_->setFocusPolicy(Qt::ClickFocus);

  build_file_menu(menuBar()->addMenu("&File"));
  view_menu_ = menuBar()->addMenu("&View");
  auto* whole = new QWidget;
  whole->setLayout(in_row({build_rail(view_menu_), pages_}, 0));
  setCentralWidget(whole);
  build_view_menu(view_menu_);

  notice_->setParent(this);
  notice_->setAccessibleName("Notice");
  notice_->setWordWrap(true);
  notice_->setAttribute(Qt::WA_TransparentForMouseEvents);
  notice_->hide();
  notice_timer_.setSingleShot(true);
  connect(&notice_timer_, &QTimer::timeout, notice_, &QWidget::hide);

  setMinimumSize(1024, 600);
  resize(1180, 760);
  restoreGeometry(settings.value("geometry").toByteArray());
  set_labels(static_cast<Labels>(std::clamp(settings.value("labels").toInt(), 0, 2)));
  set_theme(static_cast<ThemeChoice>(std::clamp(settings.value("theme").toInt(), 0, 2)));
  show_page(PageName::learn);
}

MainWindow::~MainWindow() {
  settings_.setValue("geometry", saveGeometry());
  // The pages call back into the window, so they go while it is whole.
  hide();
  delete takeCentralWidget();
}

QWidget* MainWindow::build_rail(QMenu* menu) {
  auto* rail = new QFrame;
  rail->setObjectName("rail");
  auto* column = new QVBoxLayout(rail);
  column->setContentsMargins(5, 10, 5, 10);
  page_choice_ = new QActionGroup(this);
  for (const auto& [name, text, picture] : {std::tuple{PageName::learn, "Learn", Icon::learn},
                                            {PageName::play, "Play", Icon::game},
                                            {PageName::browse, "Browse", Icon::browse}}) {
    const QString key = QString("Ctrl+%1").arg(static_cast<int>(name) + 1);
    QAction* action = add_command(menu, text, key, [this, target = name] { show_page(target); }, picture);
    page_choice_->addAction(action)->setCheckable(true);
    QToolButton* button = button_for(action, text);
    button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    column->addWidget(button);
  }
  column->addStretch();
  menu->addSeparator();
  QToolButton* keys =
      button_for(add_command(menu, "Keys and symbols", "F1; ?", [this] { show_keys(); }), "Help");
  keys->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
  column->addWidget(keys);
  return rail;
}

void MainWindow::build_view_menu(QMenu* menu) {
  label_choice_ =
      add_options(menu, "Labels", {"From 0", "From 1", "Chess names"}, "Ctrl+L", [this](int index) {
        settings_.setValue("labels", index);
        set_labels(static_cast<Labels>(index));
      });
  theme_choice_ = add_options(menu, "Theme", {"As the system", "Light", "Dark"}, "Ctrl+T", [this](int index) {
    settings_.setValue("theme", index);
    set_theme(static_cast<ThemeChoice>(index));
  });
  add_command(menu, "Full screen", "F11", [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
}

void MainWindow::start(const lesson::Lesson& lesson) {
  learn_->open_lesson(lesson);
  play_->start(lesson.board);
  browse_->open_board(lesson.board);
  choose_size(lesson.board.size);
}

void MainWindow::choose_size(int size) {
  chosen_size_ = size;
  size_seen_ = page().board().size;
}

Page& MainWindow::page() const { return *static_cast<Page*>(pages_->currentWidget()); }

void MainWindow::show_page(PageName name) {
  for (QMenu* menu : page().menus) menuBar()->removeAction(menu->menuAction());
  if (const int size = page().board().size; size != size_seen_) chosen_size_ = size;
  pages_->setCurrentIndex(static_cast<int>(name));
  page().follow_size(chosen_size_);
  size_seen_ = page().board().size;
  for (QMenu* menu : page().menus) menuBar()->insertMenu(view_menu_->menuAction(), menu);
  page_choice_->actions().at(static_cast<int>(name))->setChecked(true);
  page().setFocus();
  if (help_ != nullptr) fill_help();
}

void MainWindow::set_labels(Labels labels) {
  labels_ = labels;
  label_choice_->actions().at(static_cast<int>(labels))->setChecked(true);
  for (Page* each : std::array<Page*, 3>{learn_, play_, browse_}) each->set_labels(labels);
}

void MainWindow::set_theme(ThemeChoice choice) {
  theme_ = choice;
  theme_choice_->actions().at(static_cast<int>(choice))->setChecked(true);
  apply_theme();
}

void MainWindow::apply_theme() {
  // The application's palette is never set here, so it stays the system's.
  const bool system_is_dark = QApplication::palette().window().color().lightness() < 128;
  const bool dark = theme_ == ThemeChoice::dark || (theme_ == ThemeChoice::system && system_is_dark);
  Theme wanted = dark ? Theme::dark() : Theme::light();
  wanted.scale = std::max(1.0, std::floor(5 * std::min(width() / 1180.0, height() / 720.0)) / 5);
  if (wanted == theme() && !styleSheet().isEmpty()) return;
  theme() = wanted;
  setStyleSheet(style_sheet(wanted));
}

bool MainWindow::event(QEvent* event) {
  if (event->type() == QEvent::ApplicationPaletteChange || event->type() == QEvent::ThemeChange) {
    QTimer::singleShot(0, this, [this] { apply_theme(); });
  }
  return QMainWindow::event(event);
}

void MainWindow::resizeEvent(QResizeEvent*) {
  apply_theme();
  place_notice();
}

void MainWindow::notify(const QString& message) {
  notice_->setText(message);
  place_notice();
  notice_->show();
  notice_->raise();
  notice_timer_.start(static_cast<int>(3000 + 50 * message.size()));
}

void MainWindow::place_notice() {
  notice_->ensurePolished();
  const int across =
      std::min(width() * 2 / 3, notice_->fontMetrics().horizontalAdvance(notice_->text()) + theme().px(48));
  // Beside the menus, where it hides nothing of a board.
  notice_->setGeometry(width() - across - theme().px(12), theme().px(3), across,
                       notice_->heightForWidth(across));
}

}  // namespace queens::desktop
