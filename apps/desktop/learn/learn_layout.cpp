// How the Learn page is put together. What it does is in learn_page.cpp.
#include <QClipboard>
#include <QGuiApplication>

#include "desktop/learn/learn_page.hpp"

namespace queens::desktop {

using lesson::Lesson;
using lesson::Session;

LearnPage::LearnPage(QSettings& settings, Notify notify)
    : settings_(settings), notify_(std::move(notify)), player_([this] {
        QMetaObject::invokeMethod(this, [this] { show_latest_scene(); }, Qt::QueuedConnection);
      }) {
  menus = {new QMenu("&Search", this), new QMenu("&Run", this), new QMenu("&Panels", this)};
  QBoxLayout* toolbar = build_toolbar(menus[0]);
  transport_ = new Transport(player_, menus[1]);
  build_panels(menus[2], toolbar);
  for (BoardView* board : boards_) {
    board->on_choose = [this](Square square) { choose_square(square, false); };
    board->on_mark = [this](Square square) { choose_square(square, true); };
  }

  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(12, 10, 12, 10);
  column->setSpacing(8);
  column->addLayout(toolbar);
  column->addWidget(whole_, 1);
  column->addLayout(in_row({captions_[0], captions_[1]}, 8));
  column->addWidget(transport_);
  restore_layout();
  show_latest_scene();
}

LearnPage::~LearnPage() {
  for (const Panel& panel : panels_) settings_.setValue(panel.key, panel.shown->isChecked());
  for (const QSplitter* splitter : {whole_, side_, upper_})
    settings_.setValue(splitter->objectName(), splitter->saveState());
  settings_.setValue("learn/language", language_->currentIndex());
}

void LearnPage::restore_layout() {
  for (const Panel& panel : panels_) panel.shown->setChecked(settings_.value(panel.key).toBool());
  for (QSplitter* splitter : {whole_, side_, upper_})
    splitter->restoreState(settings_.value(splitter->objectName()).toByteArray());
  language_->setCurrentIndex(
      std::clamp(settings_.value("learn/language").toInt(), 0, language_->count() - 1));
}

QBoxLayout* LearnPage::build_toolbar(QMenu* menu) {
  QStringList titles;
  QStringList rivals = {"Compare with…"};
  for (const lesson::Algorithm* algorithm : lesson::algorithms()) {
    titles += qt(algorithm->title);
    rivals += "vs " + qt(algorithm->title);
  }
  algorithm_ = new Choice("Algorithm", titles);
  rival_ = new Choice("Compare with", rivals);
  const auto choose_algorithms = [this] {
    restart([this](Lesson& lesson) {
      const auto names = lesson::algorithm_names();
      lesson.algorithm = names[algorithm_->currentIndex()];
      lesson.rival = rival_->currentIndex() == 0 ? "" : names[rival_->currentIndex() - 1];
    });
  };
  connect(algorithm_, &QComboBox::currentIndexChanged, this, choose_algorithms);
  connect(rival_, &QComboBox::currentIndexChanged, this, choose_algorithms);
  size_->on_change = [this] { open_board({static_cast<int>(size_->value())}); };
  seed_->on_change = [this] { restart([this](Lesson& lesson) { lesson.seed = seed_->value(); }); };

  QWidget* size = size_picker(size_, menu);
  clear_ =
      add_command(menu, "Clear pins and blocks", "Del", [this] { open_board({scene_->lesson.board.size}); });

  menu->addSeparator();
  add_command(menu, "Next algorithm", "G", [this] { algorithm_->choose_next(); });
  add_command(menu, "Compare with the next algorithm", "V", [this] { rival_->choose_next(); });
  add_command(menu, "Next seed", "R", [this] { seed_->enter(seed_->value() + 1); });
  find_all_ = add_switch(menu, "Find all solutions", "A", [this](bool all) {
    if (showing_) return;
    const auto goal = all ? lesson::Goal::all_solutions : lesson::Goal::first_solution;
    player_.steer([goal](Session& session) { session.set_goal(goal); });
    settled_scene();
  });
  menu->addSeparator();
  predict_ = add_switch(menu, "Predict the next move", "Q", [this](bool on) {
    player_.steer([on](Session& session) { session.set_predicting(on); });
  });
  return in_row({size, algorithm_, rival_, seed_label_, seed_, button_for(clear_, "Clear", Look::flat),
                 nullptr, button_for(find_all_, "Find all"), button_for(predict_, "Predict")});
}

void LearnPage::build_panels(QMenu* menu, QBoxLayout* toolbar) {
  const auto add_panel = [&](const char* key, const QString& name, const QString& label,
                             const QString& keys) {
    QAction* shown = add_switch(menu, name, keys, [this](bool) { show_panels(); });
    toolbar->addWidget(button_for(shown, label));
    panels_.push_back({key, shown, nullptr});
  };
  add_panel("learn/code", "Code", "Code", "C");
  add_panel("learn/stack", "Call stack", "Stack", "S");
  add_panel("learn/tree", "Search tree", "Tree", "T");

  menu->addSeparator();
  add_command(menu, "Next language", "L", [this] { language_->choose_next(); });
  QAction* copy = add_command(menu, "Copy the code as a program", "Ctrl+Shift+C", [this] {
    QGuiApplication::clipboard()->setText(
        qt(lesson::to_text(program(scene_->lanes.front().search, language()))));
    notify_("The code has been copied, with this problem built in.");
  });
  language_->setObjectName("flat");
  connect(language_, &QComboBox::currentIndexChanged, this,
          [this] { code_->show_scene(scene_, language()); });
  panels_[0].card = card("Code", code_, {language_, button_for(copy, "Copy", Look::flat)});

  stack_->on_select = [this](std::optional<int> frame) {
    player_.pause();
    selected_call_ = frame;
    show_views(0);
  };
  panels_[1].card = card("Call stack", stack_);

  menu->addSeparator();
  unfold_ = add_switch(menu, "Unfold the tree", "F", [this](bool on) {
    player_.adjust([on](Session& session) { session.set_unfolded(on); });
  });
  QAction* in = add_command(menu, "Zoom in on the tree", "Z", [this] { tree_->zoom(1.5); }, Icon::plus);
  QAction* out =
      add_command(menu, "Zoom out of the tree", "Shift+Z", [this] { tree_->zoom(1 / 1.5); }, Icon::minus);
  QAction* fit = add_command(menu, "Fit the whole tree", "0", [this] { tree_->zoom(0); });
  tree_->on_go = [this](lesson::Step step) {
    player_.steer([step](Session& session) { session.seek(step); });
  };
  tree_->on_fold = [this](lesson::Step node) {
    player_.adjust([node](Session& session) { session.toggle_fold(node); });
  };
  panels_[2].card = card("Search tree", tree_,
                         {button_for(unfold_, "Unfold", Look::flat), button_for(out, {}, Look::flat),
                          button_for(in, {}, Look::flat), button_for(fit, "Fit", Look::flat)});

  auto* boards = new QWidget;
  boards->setLayout(in_row({boards_[0], boards_[1]}, 8));
  const auto split = [](QSplitter* splitter, const char* key, QWidget* first, QWidget* second, int percent) {
    splitter->setObjectName(key);
    splitter->addWidget(first);
    splitter->addWidget(second);
    splitter->setChildrenCollapsible(false);
    splitter->setHandleWidth(8);
    splitter->setSizes({100 * percent, 100 * (100 - percent)});
  };
  split(upper_, "learn/upper", panels_[0].card, panels_[1].card, 65);
  split(side_, "learn/side", upper_, panels_[2].card, 54);
  split(whole_, "learn/whole", boards, side_, 48);
}

}  // namespace queens::desktop
