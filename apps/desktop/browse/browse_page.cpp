#include "desktop/browse/browse_page.hpp"

#include "board/geometry.hpp"
#include "common/output.hpp"
#include "desktop/paint/theme.hpp"

namespace queens::desktop {
namespace {

/// Up to here a count takes no time, so it is not left to the button.
constexpr int counted_unasked = 15;
constexpr int progress_notches = 1000;

}  // namespace

BrowsePage::BrowsePage(const Notify& notify)
    : size_(new NumberField("Size", 1, max_count_size, notify)),
      gallery_(new Gallery(notify)),
      counter_([this](const QString& cause) { end_count("Failed", cause); }) {
  auto* menu = new QMenu("&Solutions", this);
  menus = {menu};
  QWidget* size = size_picker(size_, menu);
  group_ = add_switch(menu, "Group by symmetry", "G", [this](bool) { reload(); });
  count_ = add_command(menu, "Start or stop counting", "C", [this] {
    counting_ ? end_count("Stopped", "The count was not finished.") : start_count();
  });
  menu->addSeparator();
  relatives_ = new Relatives(menu);
  size_->set_value(problem_.size);
  size_->on_change = [this] { open_board({static_cast<int>(size_->value())}); };
  gallery_->on_change = [this] { show_selection(); };
  setFocusProxy(gallery_);

  summary_->setAccessibleName("Summary");
  total_->setAccessibleName("Total");
  remark_->setAccessibleName("State of the count");
  remark_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  progress_->setAccessibleName("Progress of the count");
  progress_->setRange(0, progress_notches);
  progress_->setTextVisible(false);
  auto* counter = new QWidget;
  auto* lines = new QVBoxLayout(counter);
  lines->setContentsMargins(4, 0, 4, 4);
  lines->addLayout(in_row({total_, nullptr, button_for(count_, "Count", Look::primary)}));
  lines->addWidget(progress_);
  lines->addWidget(remark_);

  auto* side = new QVBoxLayout;
  side->addWidget(card("Selected solution", relatives_), 1);
  side->addWidget(card("How many?", counter));
  auto* body = new QHBoxLayout;
  body->addWidget(gallery_, 65);
  body->addLayout(side, 35);
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(12, 10, 12, 10);
  column->setSpacing(8);
  column->addLayout(in_row({size, button_for(group_), nullptr, summary_}));
  column->addLayout(body, 1);
}

void BrowsePage::open_board(const Board& board) {
  problem_ = board;
  size_->set_value(board.size);
  group_->setEnabled(is_empty(board));
  loaded_ = false;
  if (isVisible()) reload();
}

void BrowsePage::follow_size(int size) {
  const bool count_asked_for = problem_.size > counted_unasked && (counting_ || progress_->value() > 0);
  if (is_empty(problem_) && !count_asked_for) size_->enter(size);
}

Board BrowsePage::board() const {
  return relatives_->shown().empty() ? problem_ : to_board(relatives_->shown());
}

lesson::Picture BrowsePage::picture() const {
  return relatives_->shown().empty() ? lesson::picture_of(problem_) : lesson::picture_of(relatives_->shown());
}

void BrowsePage::showEvent(QShowEvent*) {
  if (!loaded_) reload();
}

void BrowsePage::reload() {
  loaded_ = true;
  gallery_->open(problem_, grouped());
  show_selection();
  end_count("?", "Counting needs no list, so it goes much further.");
  if (problem_.size <= counted_unasked) start_count();
}

void BrowsePage::show_selection() {
  const int selected = gallery_->selected();
  relatives_->show_solution(selected < gallery_->found() ? gallery_->solution(selected) : Solution{});
  QString text = grouped()            ? "One of each family of turns and flips"
                 : is_empty(problem_) ? "Every solution"
                                      : "Every completion of the board";
  text += ", in order";
  if (gallery_->found() == Gallery::most_solutions)
    text += ", as far as " + qt(with_commas(Gallery::most_solutions));
  summary_->setText(text);
}

void BrowsePage::start_count() {
  counting_ = true;
  count_->setIconText("Stop");
  show_progress({});
  counter_.start([this, problem = problem_, unique = grouped()](const std::stop_token& stop,
                                                                const Background::Send& send) {
    const auto begun = std::chrono::steady_clock::now();
    const auto report = [&](const CountProgress& progress) {
      send([this, progress] { show_progress(progress); });
    };
    const auto total = count(problem, {.unique = unique, .stop = stop, .on_progress = report});
    if (!total) return;
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - begun;
    send([this, total = *total, unique, taken] {
      const std::string noun =
          unique ? (total == 1 ? "family" : "families") : (total == 1 ? "solution" : "solutions");
      end_count(qt(with_commas(total.to_string()) + " " + noun),
                taken.count() < 0.1 ? QString("The count is complete.")
                                    : qt("Counted in " + describe_duration(taken.count()) + "."));
      progress_->setValue(progress_notches);
      if (total <= Gallery::most_solutions) gallery_->expect(std::stoi(total.to_string()));
    });
  });
}

void BrowsePage::show_progress(const CountProgress& progress) {
  progress_->setValue(qRound(progress.fraction * progress_notches));
  total_->setText(QString::number(100 * progress.fraction, 'f', 1) + "%");
  remark_->setText(progress.seconds_left ? qt("About " + describe_duration(*progress.seconds_left) + " left")
                                         : "Counting…");
}

void BrowsePage::end_count(const QString& figure, const QString& remark) {
  counter_.cancel();
  counting_ = false;
  count_->setIconText("Count");
  progress_->setValue(0);
  total_->setText(figure);
  remark_->setText(remark);
}

}  // namespace queens::desktop
