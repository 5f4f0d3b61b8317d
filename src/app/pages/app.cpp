#include "pages/app.hpp"

#include <utility>

#include "board/geometry.hpp"
#include "draw/caption.hpp"
#include "queens/notation.hpp"

namespace queens::pages {
namespace {

using namespace std::chrono_literals;
using lesson::PageName;

constexpr Time frame_time = 33ms;
/// While the search takes all the time that it can get, fewer frames leave room to answer keys.
constexpr Time busy_frame_time = 100ms;
constexpr Time animation_frame_time = 16ms;

std::string spoken(const lesson::Caption& caption) {
  std::string words = caption.badge + ". " + caption.text + " " + caption.note;
  for (const auto& [name, value] : caption.figures) {
    words.append(" ").append(name).append(": ").append(value).append(".");
  }
  return words;
}

}  // namespace

App::App(const Host& host, Settings stored) : context_(host, std::move(stored)) {
  if (!context_.workspace.get("labels").empty()) labels_ = static_cast<Labels>(context_.setting("labels", 3));
  theme_ = static_cast<ThemeChoice>(context_.setting("theme", 3));
  apply_theme();
}

void App::change(const std::function<void()>& action) {
  try {
    update();
    action();
  } catch (const std::exception& error) {
    context_.notify(error.what());
  }
  ++context_.revision;
}

void App::update() {
  if (std::exchange(updated_, context_.revision) == context_.revision) return;
  try {
    guide_.follow(page());
    // Programs count from 0, and people who play from 1.
    context_.labels =
        labels_.value_or(page_ == PageName::play && !context_.guided ? Labels::from_one : Labels::from_zero);
    page().update();
    guide_.check(page());
  } catch (const std::exception& error) {
    context_.notify(error.what());
  }
}

void App::apply_theme() {
  const Host& host = context_.host;
  const bool dark = theme_ == ThemeChoice::dark || (theme_ == ThemeChoice::system && host.prefers_dark);
  context_.theme = dark ? draw::Theme::dark() : draw::Theme::light();
  context_.theme.scale =
      std::max(1.0, std::floor(5 * std::min(host.window.width / 1180, host.window.height / 720)) / 5);
  ++context_.revision;
}

void App::set_host(const Host& host) {
  context_.host = host;
  apply_theme();
}

void App::set_theme(ThemeChoice choice) {
  theme_ = choice;
  apply_theme();
}

void App::set_labels(Labels labels) {
  change([&] { labels_ = labels; });
}

void App::resize(const std::string& panel, draw::Size size) {
  size = {std::clamp(size.width, 1.0, 16384.0), std::clamp(size.height, 1.0, 16384.0)};
  if (std::exchange(context_.sizes[panel], size) != size) ++context_.revision;
}

void App::run(const std::string& id, const std::string& value) {
  change([&] {
    const Controls table = controls();
    for (const auto& [control, act] : table.entries) {
      if (control.id == id && control.offered && control.enabled && act) return act(value);
    }
  });
}

void App::input(const std::string& panel, const Input& input) {
  if (panel.starts_with("caption") || panel == "symbols") return;
  bool changed = true;
  try {
    update();
    changed = page().input(panel, input);
  } catch (const std::exception& error) {
    context_.notify(error.what());
  }
  // A pointer that only moves need not have the page worked out again.
  if (changed) ++context_.revision;
  ++context_.frame;
}

void App::deliver(int job, const Reply& reply, bool last) {
  change([&] { context_.deliver(job, reply, last); });
}

std::optional<Time> App::tick() {
  const Time now = context_.now;
  lesson::Player::Tick tick;
  try {
    tick = page().tick();
  } catch (const std::exception& error) {
    page().leave();
    notify(std::string("The search has stopped: ") + error.what());
  }
  std::optional<Time> wake = tick.wake;
  const auto wake_by = [&](Time time) { wake = std::min(wake.value_or(time), time); };

  unshown_ = unshown_ || tick.changed;
  const Time next_frame = last_frame_ + (wake == now ? busy_frame_time : frame_time);
  if (unshown_ && (!wake || now >= next_frame)) {
    unshown_ = false;
    last_frame_ = now;
    ++context_.revision;
  }
  if (unshown_) wake_by(next_frame);
  if (!context_.notice.empty() && now >= context_.notice_ends) change([&] { context_.notice.clear(); });
  if (!context_.notice.empty()) wake_by(context_.notice_ends);

  update();
  if (context_.animations_end != Time::zero()) {
    ++context_.frame;
    if (now >= context_.animations_end) context_.animations_end = {};
    if (now < context_.animations_end) wake_by(now + animation_frame_time);
  }
  return wake;
}

bool App::is_busy() {
  update();
  return page().is_seeking() || context_.has_jobs();
}

void App::notify(std::string message) {
  change([&] { context_.notify(std::move(message)); });
}

void App::welcome() {
  change([&] { guide_.welcome(); });
}

void App::show_page(PageName name) {
  if (name == page_) return;
  page().leave();
  guide_.turn_page();
  context_.undo.reset();
  if (const int size = page().lesson().board.size; size != size_seen_) chosen_size_ = size;
  page_ = name;
  page().follow_size(chosen_size_);
  size_seen_ = page().lesson().board.size;
}

void App::edit_program(std::string source, std::string input, std::string arguments) {
  change([&] { code_.edit(std::move(source), std::move(input), std::move(arguments)); });
}

void App::add_file(const std::string& name) {
  change([&] { code_.add_file(name); });
}

void App::add_input(const std::string& line) {
  change([&] { code_.add_input(line); });
}

void App::report_run(std::string progress, std::optional<double> fraction) {
  change([&] { code_.report_run(std::move(progress), fraction); });
}

void App::finish_run(const RunReport& report) {
  change([&] { code_.finish_run(report); });
}

Changes App::take_changes() {
  update();
  return context_.workspace.take_changes();
}

void App::set_can_save(bool can_save) {
  if (std::exchange(context_.can_save, can_save) == can_save) return;
  knows_cannot_save_ = false;
  ++context_.revision;
}

void App::set_stored(Settings stored) {
  change([&] {
    context_.workspace.reload(std::move(stored));
    for (Page* each : pages_) each->catch_up();
    guide_.catch_up();
  });
}

std::string App::results() const {
  std::string lines;
  for (const CourseAttempt* attempt : workspace().by_age<CourseAttempt>()) lines += attempt->result() + "\n";
  for (const QuizAttempt* attempt : workspace().by_age<QuizAttempt>()) {
    if (attempt->is_begun() && !attempt->title.empty()) lines += attempt->result() + "\n";
  }
  return lines;
}

View App::view() {
  update();
  View view;
  view.page = lesson::page_names.at(static_cast<std::size_t>(page_));
  view.theme = context_.theme;
  page().show(view);
  view.place += " " + view.page + " " + std::to_string(page().lesson().board.size);
  guide_.show(view);
  view.link = link();
  for (auto& entry : controls().entries) view.controls.push_back(std::move(entry.control));

  std::string sentences;
  for (std::size_t lane = 0; lane < view.captions.size(); ++lane) {
    view.panels.push_back({"caption" + std::to_string(lane), lane == 0 ? "Explanation" : "Second explanation",
                           spoken(view.captions[lane]), context_.revision});
    sentences += (lane == 0 ? "" : " ") + view.captions[lane].badge + ". " + view.captions[lane].text;
  }
  if (view.announcement.empty()) view.announcement = sentences;
  captions_ = view.captions;
  view.dialog = context_.dialog;
  view.help = view.dialog == help_title;
  if (!view.help) view.dialog_text = view.dialog == results_title ? results() : "";
  if (view.help)
    view.panels.push_back({"symbols", "Symbols on the board", draw::describe_symbols(), context_.revision});
  view.notice = context_.notice;
  return view;
}

void App::paint(const std::string& panel, draw::Canvas& canvas) {
  update();
  if (panel == "symbols") return paint_symbols(canvas, context_.area(panel), context_.theme);
  if (!panel.starts_with("caption")) return page().paint(panel, canvas);
  const std::size_t lane = panel == "caption0" ? 0 : 1;
  if (lane < captions_.size()) paint_caption(canvas, context_.area(panel), captions_[lane], context_.theme);
}

std::vector<Effect> App::take_effects() {
  update();
  return std::exchange(context_.effects, {});
}

Document App::document(const ExportOptions& options) {
  update();
  Document document = page().document(options);
  if (options.subject == Subject::board || options.subject == Subject::lesson)
    document.board = to_text(page().board(), Format::json);
  return document;
}

}  // namespace queens::pages
