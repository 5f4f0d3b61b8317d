#include "desktop/learn/transport.hpp"

#include <QInputDialog>
#include <array>

#include "desktop/paint/theme.hpp"

namespace queens::desktop {
namespace {

using namespace std::chrono_literals;
using lesson::Jump;
using lesson::Pace;
using lesson::Session;

constexpr std::array<Pace, 12> paces = {
    2s, 1200ms, 700ms, lesson::default_pace, 200ms, 100ms, 50ms, 20ms, 5ms, 1ms, 100us, 0us};

/// A slider counts in int, so on a longer timeline each of its notches is several steps.
constexpr lesson::Step most_notches = 1'000'000'000;

lesson::Step steps_per_notch(lesson::Step horizon) { return horizon / most_notches + 1; }

QString describe(Pace pace, const QString& unit) {
  if (pace == Pace::zero()) return "flat out";
  if (pace < 20ms) return qt(with_commas(1s / pace)) + " a second";
  return pace < 1s ? QString("%1 ms a %2").arg(pace / 1ms).arg(unit)
                   : QString("%1 s a %2").arg(std::chrono::duration<double>(pace).count()).arg(unit);
}

}  // namespace

Transport::Transport(lesson::Player& player, QMenu* menu) : player_(player) {
  scrubber_->setAccessibleName("Timeline");
  scrubber_->setFocusPolicy(Qt::TabFocus);
  connect(scrubber_, &QSlider::valueChanged, this, [this](int notch) {
    const lesson::Step step = notch == scrubber_->maximum() ? horizon_ : notch * steps_per_notch(horizon_);
    player_.steer([step](Session& session) { session.seek(step); });
  });
  position_->setAccessibleName("Position");
  position_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);

  QBoxLayout* buttons = build_buttons(menu);
  build_speed(menu, buttons);
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins({});
  column->setSpacing(4);
  column->addLayout(in_row({scrubber_, position_}, 12));
  column->addLayout(buttons);
}

QAction* Transport::add_jump(QMenu* menu, const QString& text, const QString& keys, Jump jump, Icon picture) {
  return add_command(
      menu, text, keys, [this, jump] { player_.steer([jump](Session& session) { session.jump(jump); }); },
      picture);
}

QBoxLayout* Transport::build_buttons(QMenu* menu) {
  play_ = add_command(menu, "Start or pause", "Space", [this] { player_.play_or_pause(); });
  play_->setIcon(icon(Icon::play, true));
  QAction* stop = add_jump(menu, "Stop and rewind", "Home; Esc", Jump::start, Icon::stop);
  menu->addSeparator();
  QAction* forward = add_jump(menu, "Step forward", "Right; PgDown", Jump::forward, Icon::forward);
  QAction* back = add_jump(menu, "Step back", "Left; PgUp", Jump::back, Icon::back);
  QAction* over = add_jump(menu, "Step over the call", "O", Jump::over, Icon::over);
  QAction* out = add_jump(menu, "Step out of the call", "U", Jump::out, Icon::out);
  QAction* backtrack = add_jump(menu, "Next backtrack", "B", Jump::next_backtrack, Icon::backtrack);
  QAction* next = add_jump(menu, "Next solution", "N", Jump::next_solution, Icon::next_solution);
  QAction* previous =
      add_jump(menu, "Previous solution", "P", Jump::previous_solution, Icon::previous_solution);
  add_jump(menu, "Go to the end", "End", Jump::end, Icon::none);
  add_command(menu, "Go to step…", "Ctrl+G", [this] { ask_for_step(); });
  menu->addSeparator();

  const auto flat = [](QAction* command, const QString& label = {}) {
    return button_for(command, label, Look::flat);
  };
  play_button_ = button_for(play_, "Start", Look::primary);
  return in_row(
      {play_button_, button_for(stop), button_for(back), button_for(forward), nullptr, flat(over, "Over"),
       flat(out, "Out"), flat(backtrack, "Backtrack"), flat(previous), flat(next, "Solution"), nullptr},
      4);
}

void Transport::build_speed(QMenu* menu, QBoxLayout* row) {
  add_command(menu, "Faster", "+; =", [this] { speed_->setValue(speed_->value() + 1); });
  add_command(menu, "Slower", "-", [this] { speed_->setValue(speed_->value() - 1); });
  moves_only_ = add_switch(menu, "Show only the moves", "M", [this](bool) { apply_speed(); });
  speed_->setAccessibleName("Speed");
  speed_->setToolTip("Speed  (+ and -)");
  speed_->setFocusPolicy(Qt::TabFocus);
  speed_->setRange(0, paces.size() - 1);
  speed_->setPageStep(1);
  speed_->setValue(static_cast<int>(std::ranges::find(paces, lesson::default_pace) - paces.begin()));
  speed_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
  connect(speed_, &QSlider::valueChanged, this, [this] { apply_speed(); });
  speed_text_->setAccessibleName("Pace");
  row->addWidget(button_for(moves_only_, "Moves only"));
  row->addSpacing(10);
  row->addWidget(speed_);
  row->addSpacing(4);
  row->addWidget(speed_text_);
  apply_speed();
}

Pace Transport::pace() const { return paces.at(speed_->value()); }

void Transport::apply_speed() {
  speed_text_->setText(describe(pace(), moves_only() ? "move" : "step"));
  player_.set_pace(pace());
  player_.adjust([on = moves_only()](Session& session) { session.set_moves_only(on); });
}

void Transport::ask_for_step() {
  bool accepted = false;
  const double step = QInputDialog::getDouble(this, "Go to step", "Step:", 0, 0, 1e15, 0, &accepted);
  if (accepted) player_.steer([step](Session& session) { session.seek(static_cast<lesson::Step>(step)); });
}

void Transport::show_scene(const lesson::Scene& scene) {
  const QString label = scene.running       ? "Pause"
                        : scene.step() == 0 ? "Start"
                        : scene.at_end()    ? "Again"
                                            : "Go on";
  if (label != play_->iconText()) {
    play_->setIcon(icon(scene.running ? Icon::pause : Icon::play, true));
    play_->setIconText(label);
  }
  // Fixed widths keep the controls still while their words change.
  play_button_->setFixedWidth(theme().px(90));
  speed_text_->setFixedWidth(theme().px(112));
  const auto words = [&](lesson::Step step) {
    return qt("step " + with_commas(step) + " of " + with_commas(scene.horizon) +
              (scene.complete ? "" : "+"));
  };
  position_->setFixedWidth(position_->fontMetrics().horizontalAdvance(words(scene.horizon)) + 4);
  position_->setText(words(scene.step()));

  if (scrubber_->isSliderDown()) return;
  const QSignalBlocker quiet(scrubber_);
  horizon_ = scene.horizon;
  scrubber_->setRange(0, static_cast<int>(horizon_ / steps_per_notch(horizon_)));
  scrubber_->setValue(static_cast<int>(scene.step() / steps_per_notch(horizon_)));
}

}  // namespace queens::desktop
