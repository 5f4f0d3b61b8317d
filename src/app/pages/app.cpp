#include "pages/app.hpp"

#include <utility>

#include "draw/caption.hpp"
#include "queens/check.hpp"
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

App::App(const Host& host, Settings settings) : context_(host, std::move(settings)) {
  context_.labels = static_cast<Labels>(context_.setting("labels", 3));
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
  change([&] { context_.labels = labels; });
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
  if (const int size = page().lesson().board.size; size != size_seen_) chosen_size_ = size;
  page_ = name;
  page().follow_size(chosen_size_);
  size_seen_ = page().lesson().board.size;
}

void App::open_lesson(const lesson::Lesson& lesson) {
  pages_.at(static_cast<std::size_t>(lesson.page))->open(lesson);
  if (lesson.page != page_) page().leave();
  page_ = lesson.page;
  chosen_size_ = size_seen_ = lesson.board.size;
}

void App::open(const lesson::Course& course) {
  change([&] {
    for (Page* each : pages_) {
      if (course.stops.empty()) each->open(course.lesson);
    }
    guide_.start(course);
  });
}

void App::open_link(std::string_view fragment) {
  change([&] {
    try {
      guide_.start(lesson::read_link(fragment));
    } catch (const InputError& error) {
      throw InputError(std::string("This link cannot be opened: ") + error.what() + ".");
    }
  });
}

void App::open_boards(std::string_view bytes) {
  const Reading reading = read_boards(bytes);
  const auto& boards = reading.boards;
  // Play checks what it is given, so there a bad board must not hide behind a good one.
  const auto is_bad = [](const Board& board) { return !check(board, 0).is_solution(); };
  const auto bad = page_ == PageName::play ? std::ranges::find_if(boards, is_bad) : boards.end();
  const Board& board = bad == boards.end() ? boards.front() : *bad;
  if (board.size > lesson::max_size) {
    throw InputError("that board has size " + std::to_string(board.size) +
                     ", and the app shows sizes from 1 to " + std::to_string(lesson::max_size) +
                     (is_bad(board) ? ". It is not a solution." : ". It is a solution."));
  }
  guide_.leave();
  page().open_board(board);

  std::string remarks;
  if (boards.size() > 1) {
    remarks = "This is board " + with_commas(&board - boards.data() + 1) + " of " +
              with_commas(boards.size()) +
              (bad != boards.end()       ? ": the first that is not a solution."
               : page_ == PageName::play ? ". All are solutions."
                                         : ".");
  }
  for (const std::string& remark : reading.remarks)
    remarks += (remarks.empty() ? "" : "\n") + capitalised(remark);
  context_.notify(remarks);
}

void App::open_recording(std::string_view bytes) {
  learn_.open_recording(std::string(bytes));
  guide_.leave();
  show_page(PageName::learn);
  context_.notify({});
}

lesson::Course App::course_to_share() {
  if (page_ == PageName::learn && learn_.shows_recording()) {
    throw InputError("A link or a lesson cannot hold your program's run. Use Save the recording instead.");
  }
  return course();
}

void App::open_text(std::string_view bytes, const std::string& name) {
  change([&] {
    try {
      if (homework::is_recording(bytes)) return open_recording(bytes);
      if (homework::language_of(name))
        throw InputError("a program is not run by opening it; use `queens debug --watch`");
      if (bytes.size() > most_board_bytes)
        throw InputError("that is over 4 MiB, the most that the app reads; try `queens check`");
      if (!lesson::is_lesson(bytes)) return open_boards(bytes);
      guide_.start(lesson::read_lesson(bytes));
      context_.notify({});
    } catch (const InputError& error) {
      if (name.empty()) throw;
      throw InputError("Cannot open '" + name + "': " + error.what());
    }
  });
}

View App::view() {
  update();
  View view;
  view.page = lesson::page_names.at(static_cast<std::size_t>(page_));
  view.theme = context_.theme;
  page().show(view);
  view.place += " " + view.page + " " + std::to_string(page().lesson().board.size);
  guide_.show(view);
  view.link = write_link(course());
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
  return page().document(options);
}

}  // namespace queens::pages
