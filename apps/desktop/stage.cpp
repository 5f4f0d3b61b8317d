#include "desktop/stage.hpp"

#include "desktop/canvas.hpp"
#include "desktop/style.hpp"
#include "draw/caption.hpp"

namespace queens::desktop {
namespace {

constexpr auto across = QBoxLayout::LeftToRight;
constexpr auto down = QBoxLayout::TopToBottom;

QWidget* list_of_keys(const pages::View& view) {
  constexpr int per_column = 21;
  auto* list = new QWidget;
  list->setAccessibleName(qt("Keys for " + capitalised(view.page)));
  auto* grid = new QGridLayout(list);
  grid->setVerticalSpacing(4);
  int entry = 0;
  for (const pages::Control& control : view.controls) {
    if (control.keys.empty() || !control.offered || control.menu == "File") continue;
    QLabel* key = plain_label("heading");
    QLabel* name = plain_label();
    key->setText(QKeySequence(qt(control.keys.front())).toString(QKeySequence::NativeText));
    name->setText(qt(control.name));
    grid->addWidget(key, entry % per_column, 2 * (entry / per_column), Qt::AlignRight);
    grid->addWidget(name, entry % per_column, 2 * (entry / per_column) + 1);
    ++entry;
  }
  grid->setRowStretch(per_column, 1);
  return list;
}

}  // namespace

Stage::Stage(Driver& driver, ControlSet& controls) : driver_(driver), controls_(controls) {
  setFocusPolicy(Qt::ClickFocus);
  const auto lane = [&](const std::string& number) {
    return split(Qt::Horizontal, "", {bare("board" + number), card("tree" + number)}, {55, 45});
  };
  lanes_ = {lane("0"), lane("1")};
  QWidget* main = lined_up(across, {lanes_[0], lanes_[1], bare("gallery"), card("relative")});
  for (int index = 0; const int share : {1, 1, 65, 35}) box_of(main).setStretch(index++, share);
  groups_.push_back(main);
  beside_code_ = split(Qt::Vertical, "", {card("stack")}, {50});
  QWidget* upper = split(Qt::Horizontal, "learn/upper", {card("code"), beside_code_}, {58, 42});
  side_ = split(Qt::Vertical, "learn/panels", {upper, card("tree"), card("chart"), card("experiment")},
                {58, 42, 50, 70});
  QWidget* above_output = split(Qt::Vertical, "learn/output", {main, card("output")}, {75, 25});
  QWidget* whole = split(Qt::Horizontal, "learn/whole", {above_output, side_}, {42, 58});

  QWidget* captions = lined_up(across, {bare("caption0"), controls.bar("caption0"), bare("caption1")});
  captions->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
  QWidget* body = lined_up(down,
                           {controls.bar("offer"), build_guide(), controls.bar("top"), whole, captions,
                            controls.bar("timeline"), controls.bar("bottom")},
                           6);
  box_of(body).setContentsMargins(12, 8, 12, 8);
  box_of(body).setStretchFactor(whole, 1);
  box_of(body).addStretch();  // For a page with no panels.
  QWidget* rail = lined_up(down, {controls.bar("pages"), controls.bar("header")});
  rail->setObjectName("rail");
  box_of(rail).setContentsMargins(5, 10, 5, 10);
  box_of(rail).insertStretch(1);
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins({});
  row->setSpacing(0);
  row->addWidget(rail);
  row->addWidget(body, 1);

  auto* contents = new QGridLayout(dialog_);
  contents->setSizeConstraint(QLayout::SetFixedSize);
  contents->addWidget(card("symbols"), 0, 0);
  dialog_text_->setWordWrap(true);
  dialog_text_->setTextInteractionFlags(Qt::TextSelectableByMouse);
  dialog_scroll_->setWidget(dialog_text_);
  dialog_scroll_->setWidgetResizable(true);
  dialog_scroll_->setFrameShape(QFrame::NoFrame);
  dialog_scroll_->setMinimumWidth(560);
  dialog_text_->setAlignment(Qt::AlignTop);
  // The window's colour, and not the system's.
  for (QWidget* part : {dialog_scroll_->viewport(), dialog_scroll_->widget()})
    part->setAutoFillBackground(false);
  contents->addWidget(dialog_scroll_, 1, 0, 1, 2);
  contents->addWidget(controls.bar("dialog"), 2, 0, 1, 2);
  connect(dialog_, &QDialog::rejected, this,
          [this] { driver_.act([](pages::App& app) { app.run("close"); }); });
}

QWidget* Stage::bare(const std::string& id) {
  auto* view = new PanelView(driver_, id);
  places_[id] = {view, view};
  return view;
}

QWidget* Stage::card(const std::string& id) {
  QLabel* heading = plain_label("heading");
  heading->setContentsMargins(4, 6, 0, 6);
  QWidget* header = lined_up(across, {heading, controls_.bar(id)}, 2);
  box_of(header).insertStretch(1);
  QWidget* frame = lined_up(down, {header, bare(id)}, 2);
  frame->setObjectName("card");
  box_of(frame).setContentsMargins(8, 4, 4, 6);
  box_of(frame).setStretch(1, 1);
  places_[id] = {places_[id].view, frame, heading};
  return frame;
}

QSplitter* Stage::split(Qt::Orientation orientation, const char* key, std::initializer_list<QWidget*> parts,
                        const QList<int>& shares) {
  auto* splitter = new QSplitter(orientation);
  splitter->setObjectName(key);
  splitter->setChildrenCollapsible(false);
  splitter->setHandleWidth(8);
  QList<int> sizes;
  for (QWidget* part : parts) {
    sizes.append(100 * shares[splitter->count()]);
    splitter->addWidget(part);
  }
  splitter->setSizes(sizes);
  if (*key != '\0') splitters.push_back(splitter);
  groups_.push_back(splitter);
  return splitter;
}

/// In a low window the listing needs the whole height, so the tree goes beside it and not under it.
void Stage::place_tree() {
  QWidget* tree = places_["tree"].frame;
  QSplitter* home = height() < 660 && !places_["code"].frame->isHidden() ? beside_code_ : side_;
  if (tree->parentWidget() == home) return;
  home->insertWidget(1, tree);
  home->setSizes({5000, 5000, 5000, 7000});
}

QWidget* Stage::build_guide() {
  guide_words_ = {plain_label("heading"), plain_label("note"), plain_label("task")};
  for (QLabel* label : guide_words_) label->setWordWrap(true);
  guide_words_[1]->setAccessibleName("Course");
  guide_ = lined_up(
      across,
      {lined_up(down, {guide_words_[0], guide_words_[1], guide_words_[2]}, 2), controls_.bar("guide")}, 16);
  guide_->setObjectName("guide");
  box_of(guide_).setContentsMargins(14, 8, 10, 8);
  box_of(guide_).setStretch(0, 1);
  return guide_;
}

void Stage::show_dialog(const pages::View& view) {
  if (std::exchange(dialog_shows_, view.dialog + view.page) == view.dialog + view.page) return;
  delete std::exchange(keys_, view.help ? list_of_keys(view) : nullptr);
  if (view.help) static_cast<QGridLayout*>(dialog_->layout())->addWidget(keys_, 0, 1);
  if (view.help) keys_->show();
  places_["symbols"].view->setMinimumSize(QSize(230, 400) * view.theme.scale);
  dialog_text_->setText(qt(view.dialog_text));
  dialog_scroll_->setFixedHeight(qRound(view.theme.px(view.help ? 60 : 200)));
  dialog_scroll_->setVisible(!view.dialog_text.empty());
  dialog_->setWindowTitle(qt(view.dialog));
  dialog_->setVisible(!view.dialog.empty());
}

void Stage::show_view(const pages::View& view) {
  const bool turned = std::exchange(page_, view.page) != view.page;
  if (turned) setFocus();
  for (auto& [id, place] : places_) {
    const auto panel = std::ranges::find(view.panels, id, &pages::Panel::id);
    place.frame->setVisible(panel != view.panels.end());
    if (panel == view.panels.end()) continue;
    place.view->show_panel(*panel);
    if (place.heading != nullptr) place.heading->setText(qt(panel->name).toUpper());
  }
  place_tree();
  for (QSplitter* lane : lanes_)
    lane->setOrientation(places_["chart"].frame->isHidden() && places_["experiment"].frame->isHidden()
                             ? Qt::Horizontal
                             : Qt::Vertical);
  for (QWidget* group : groups_) {
    group->setVisible(
        !std::ranges::all_of(group->findChildren<QFrame*>(Qt::FindDirectChildrenOnly), &QWidget::isHidden));
  }
  for (const pages::Panel& panel : view.panels) {
    if (turned && panel.wants_focus) places_[panel.id].view->setFocus();
  }
  const double caption_width = (width() - view.theme.px(90)) / static_cast<double>(view.captions.size());
  for (const char* id : {"caption0", "caption1"})
    places_[id].view->setFixedHeight(qRound(caption_height(caption_width, view.theme)));

  guide_->setVisible(view.guide.has_value());
  if (view.guide) {
    guide_words_[0]->setText(qt(view.guide->heading).toUpper());
    guide_words_[1]->setText(qt(view.guide->note));
    guide_words_[2]->setText(qt(view.guide->task));
    guide_words_[2]->setVisible(!view.guide->task.empty());
  }
  show_dialog(view);
}

}  // namespace queens::desktop
