#include "pages/play/play_page.hpp"

#include <charconv>
#include <utility>

#include "board/geometry.hpp"
#include "game/puzzle.hpp"
#include "pages/export/sheets.hpp"
#include "pages/play/position.hpp"
#include "queens/check.hpp"

namespace queens::pages {

using lesson::Caption;
using lesson::Spotlight;
using lesson::Tone;

namespace {

/// A visit's first puzzle has a number that is short enough to tell someone.
constexpr std::uint64_t first_puzzle_numbers = 999;

struct PuzzleName {
  int difficulty = 0;
  std::uint64_t number = 0;

  /// From "hard-7".
  static std::optional<PuzzleName> parse(std::string_view text) {
    for (PuzzleName name; name.difficulty < std::ssize(game::difficulties); ++name.difficulty) {
      if (!text.starts_with(name.grade() + "-")) continue;
      std::from_chars(text.data() + name.grade().size() + 1, text.data() + text.size(), name.number);
      if (name.id() == text) return name;
    }
    return std::nullopt;
  }
  std::string grade() const { return std::string(to_string(game::difficulties.at(difficulty))); }
  std::string id() const { return grade() + "-" + std::to_string(number); }
};

/// "Hard puzzle 7", "Puzzle" or "Free play".
std::string title_of_game(const SavedGame& saved) {
  if (const auto name = PuzzleName::parse(saved.puzzle))
    return capitalised(name->grade()) + " puzzle " + std::to_string(name->number);
  return saved.game.problem().queens.empty() ? "Free play" : "Puzzle";
}

std::string queens_placed(const game::Game& game) {
  return std::to_string(game.position().queens.size()) + " / " + std::to_string(game.size());
}

}  // namespace

PlayPage::PlayPage(Context& context)
    : context_(context), next_number_(1 + context.host.seed % first_puzzle_numbers) {
  after_change_of_game();
}

void PlayPage::start(game::Game game, std::string puzzle) {
  games_.begin(std::move(game), std::move(puzzle));
  after_change_of_game();
}

void PlayPage::after_change_of_game() {
  after_move();
  number_.clear();
  if (const auto name = PuzzleName::parse(games_.in_hand().puzzle)) {
    difficulty_ = name->difficulty;
    number_ = std::to_string(name->number);
    next_number_ = name->number + 1;
  }
}

void PlayPage::catch_up() {
  if (games_.catch_up()) after_move();
}

void PlayPage::open(const lesson::Lesson& lesson, const Arrival& arrival) {
  const SavedGame given{game::Game(lesson.board, {{lesson.placed, lesson.marked}})};
  const game::Game::State& position = given.game.history().front();
  dots_ = lesson.dots;
  const SavedGame* known = games_.find(given.game);
  if (known == nullptr && arrival.is_return && given.is_blank() && !games_.in_hand().is_blank()) return;
  const bool stands_there = known != nullptr && known->game.history()[known->game.current()] == position;
  // The link of a puzzle has no moves, and leads back to one's own.
  const bool is_bare_puzzle = arrival.stop.empty() && !given.is_blank() && position == game::Game::State{};
  if (known == nullptr || !(arrival.is_return || is_bare_puzzle || stands_there))
    return start(given.game, lesson.puzzle);

  if (const SavedGame& left = games_.in_hand(); !arrival.is_return && known != &left && !left.is_blank()) {
    context_.undo = {"This goes on with an earlier game.", [this, game = left]() mutable {
                       context_.workspace.catch_up(game);
                       games_.resume(game);
                       after_change_of_game();
                     }};
  }
  games_.resume(*known);
  after_change_of_game();
}

lesson::Lesson PlayPage::lesson() const {
  return {.board = game().problem(),
          .page = lesson::PageName::play,
          .dots = dots_,
          .placed = game().queens(),
          .marked = game().marks(),
          .puzzle = games_.in_hand().puzzle};
}

lesson::Lesson PlayPage::lesson_to_share() const {
  lesson::Lesson shared = lesson();
  if (!is_empty(shared.board)) shared.placed = shared.marked = {};
  return shared;
}

void PlayPage::open_board(const Board& board) {
  if (check(board).forbidden.total > 0) return start(game::Game(board));
  if (game::is_puzzle(board) && board != game().problem()) return start(game::Game(board));
  // A board of the same size is an attempt at the puzzle in hand, whose pins and blocks stay.
  const Board problem = game().problem();
  const Board frame{board.size, {}, board.blocked, board.excluded};
  const bool is_attempt =
      board.size == problem.size &&
      (is_empty(frame) || (board.blocked == problem.blocked && board.excluded == problem.excluded));
  if (is_attempt) {
    games_.play([&](game::Game& game) { return game.set_queens(board.queens); });
  } else {
    start(game::Game(frame, {{board.queens, {}}}));
  }
  check(game().position()).is_legal() ? check_position() : after_move();
  for (const Square pin : game().problem().queens) {
    if (std::ranges::count(board.queens, pin) == 0)
      return context_.notify("That board leaves out this puzzle's pinned queen on " + names().square(pin) +
                             ".");
  }
  if (game().position().queens.size() < board.queens.size())
    context_.notify("That board has a queen on a square that is blocked here. She has been left out.");
}

void PlayPage::follow_size(int size) {
  if (games_.in_hand().is_blank() && size != game().size()) start(game::Game({size}));
}

Document PlayPage::document(const ExportOptions& options) {
  return board_sheet(options, "Play", "A board for " + counted(game().size(), "queen"), pad_.picture(),
                     caption(), context_.labels, context_.theme);
}

void PlayPage::after_move(std::optional<Spotlight> moved) {
  if (std::exchange(thinking_, false)) context_.cancel_job("advice");
  completions_.end();
  advice_.reset();
  hinted_.reset();
  spoilers_.reset();
  moved_ = moved;
}

bool PlayPage::escape() {
  const bool advising = advice_ || hinted_ || spoilers_ || completions_.state() != Counter::State::idle;
  after_move();
  return advising;
}

void PlayPage::choose(Square square) {
  if (!games_.play([=](game::Game& game) { return game.toggle_queen(square); })) return;
  after_move(game().at(square) == game::Occupant::queen
                 ? std::optional(Spotlight{Spotlight::Kind::placed, square})
                 : std::nullopt);
}

void PlayPage::new_puzzle() {
  const auto in_hand = PuzzleName::parse(games_.in_hand().puzzle);
  PuzzleName name{difficulty_, number_.empty()
                                   ? next_number_
                                   : typed_in_range("The puzzle's number", number_, 0, UINT64_MAX)};
  if (in_hand && in_hand->id() == name.id()) ++name.number;
  after_move();
  advice_ = {"Puzzle", Tone::plain, "Making a puzzle…"};
  thinking_ = true;
  const MakePuzzle request{game().size(), game::difficulties.at(difficulty_), name.number};
  context_.start_job("advice", request, [this, request, name](const Reply& reply, bool) {
    thinking_ = false;
    advice_.reset();
    const auto* puzzle = std::get_if<Puzzle>(&reply);
    if (puzzle == nullptr) return;
    if (!puzzle->board) {
      advice_ = {"No puzzle", Tone::bad,
                 "There is no " + name.grade() + " puzzle of size " + std::to_string(request.size) + ".",
                 "Try a larger board."};
      return;
    }
    start(game::Game(*puzzle->board), name.id());
    advice_ = {title_of_game(games_.in_hand()), Tone::plain,
               "The pinned queens can be completed in exactly one way. Find it.",
               "Reasoning is enough: there is no need to guess."};
  });
}

void PlayPage::find_outlook(std::function<void(const game::Outlook&)> use) {
  thinking_ = true;
  context_.start_job("advice", FindOutlook{game().problem(), game().queens()},
                     [this, use = std::move(use)](const Reply& reply, bool) {
                       thinking_ = false;
                       advice_.reset();
                       if (const auto* found = std::get_if<game::Outlook>(&reply)) use(*found);
                     });
}

void PlayPage::check_position() {
  after_move();
  if (game().solved()) return;
  advice_ = {"Checking", Tone::plain, "Looking for a way to complete this…"};
  find_outlook([this](const game::Outlook& found) {
    if (found.completion) return completions_.start(game().position(), false);
    spoilers_ = found.spoilers;
  });
}

void PlayPage::next_hint() {
  if (hinted_) {
    const game::Hint shown = hint(game(), *hinted_);
    if (hint_stage_ == stages_of(shown)) return choose(shown.square);
    if (hint_stage_ < stages_of(shown)) ++hint_stage_;
    return;
  }
  after_move();
  advice_ = {"Hint", Tone::plain, "Thinking…"};
  find_outlook([this](const game::Outlook& found) {
    hinted_ = found;
    hint_stage_ = 1;
  });
}

/// Only with the dots on, which show as much already.
std::optional<game::Line> PlayPage::stuck_line() const {
  return dots_ && game().conflicts().empty() ? game::starved_line(game().position()) : std::nullopt;
}

bool PlayPage::has_reached(lesson::Until until) const {
  if (until.kind == lesson::Until::Kind::solved) return game().solved();
  return until.kind == lesson::Until::Kind::stuck && game().conflicts().empty() &&
         game::starved_line(game().position());
}

Caption PlayPage::caption() const {
  Caption words = advice_     ? *advice_
                  : hinted_   ? caption_of(hint(game(), *hinted_, context_.labels), hint_stage_)
                  : spoilers_ ? caption_of_spoilers(*spoilers_, names())
                              : status_of(game(), stuck_line(), names());
  if (completions_.state() == Counter::State::done) words = caption_of_completions(completions_.total());
  if (completions_.state() == Counter::State::running) {
    words = {"On track", Tone::good, "This can be completed.",
             "Counting the ways, which can take very long on a large board."};
  }
  if (words.badge == "Your move" && !context_.guided) {
    words.note = context_.click() + " to place or remove a queen; drag to move her. " +
                 context_.right_click() + " to mark a square.";
    words.badge = title_of_game(games_.in_hand()) + " · your move";
  }
  if (words.note.empty() && !game().conflicts().empty())
    words.note = context_.click() + " a queen to take her off.";
  words.figures = {{"queens", queens_placed(game())}};
  words.count(game().conflicts().size(), "conflict");
  return words;
}

void PlayPage::update() {
  lesson::Picture picture = picture_of(game(), dots_);
  picture.culprits = spoilers_.value_or(std::vector<Square>{});
  if (!picture.solved) picture.spotlight = moved_;
  if (const auto stuck = stuck_line()) show_starved(picture, *stuck);
  if (hinted_) add_hint(picture, game(), hint(game(), *hinted_), hint_stage_);
  pad_.show(picture, std::chrono::milliseconds(moved_ ? 160 : 0));
}

void PlayPage::add_list_of_games(Controls& controls) {
  const Stamp& in_hand = games_.in_hand().stamp;
  std::vector<const SavedGame*> games = context_.workspace.by_age<SavedGame>();
  std::erase_if(games,
                [&](const SavedGame* game) { return game->is_blank() || game->stamp.key == in_hand.key; });
  games.insert(
      std::ranges::find_if(
          games, [&](const SavedGame* game) { return !in_hand.id.empty() && game->stamp.id > in_hand.id; }),
      &games_.in_hand());
  std::vector<std::string> titles;
  titles.reserve(games.size());
  for (const SavedGame* game : games)
    titles.push_back(std::to_string(titles.size() + 1) + ". " + title_of_game(*game) + ": " +
                     queens_placed(game->game));
  controls
      .choice("games", "Your games", "G", titles,
              static_cast<int>(std::ranges::find(games, &games_.in_hand()) - games.begin()),
              [this, games](int index) {
                games_.resume(*games[index]);
                after_change_of_game();
              })
      .in("top")
      .minor()
      .offered_if(games.size() > 1);
}

void PlayPage::add_game_controls(Controls& controls) {
  controls.size_picker(game().size(), [this](int size) { start(game::Game({size})); });
  controls.button("empty", "Empty board", "E", [this] { start(game::Game({game().size()})); })
      .in("top")
      .minor();
  add_list_of_games(controls);
  controls.gap("top-gap", "top");
  controls.field("seed", "Puzzle number", number_).in("top").minor();
  controls
      .choice("difficulty", "Difficulty", "D", {"Easy", "Medium", "Hard"}, difficulty_,
              [this](int index) { difficulty_ = index; })
      .in("top");
  controls.button("puzzle", "New puzzle", "N", [this] { new_puzzle(); })
      .in("top", context_.host.is_narrow() ? "Puzzle" : "");
  controls.section({});
  controls.button("next", "Next puzzle", {}, [this] { new_puzzle(); })
      .in("caption0")
      .primary()
      .offered_if(game().solved() && !context_.guided && !thinking_);
}

void PlayPage::add_controls(Controls& controls) {
  const auto travel = [this](void (Games::*action)()) {
    return [this, action] {
      (games_.*action)();
      after_change_of_game();
    };
  };
  controls.section("File");
  controls
      .button("link-moves", "Copy link, with my moves", "Shift+M",
              [this] {
                context_.effects.push_back({Effect::Kind::copy_link, lesson::write_link({lesson()})});
                context_.notify("A link to this position has been copied.");
              })
      .offered_if(context_.host.browser && lesson() != lesson_to_share());
  controls.section("Game");
  add_game_controls(controls);
  controls.section("Game");

  const bool busy = thinking_ || completions_.state() == Counter::State::running;
  const bool narrow = context_.host.is_narrow();
  // Where a course wants the player to get stuck, a hint would only say so beforehand.
  const bool advises = context_.awaited != lesson::Until::Kind::stuck;
  controls.button("hint", "Hint", "H", [this] { next_hint(); })
      .in("bottom")
      .primary(!context_.guided && !game().solved())
      .offered_if(advises);
  controls.button("check", "Can it be completed?", "C", [this] { check_position(); })
      .in("bottom", narrow ? "Check" : "")
      .shown_if(!context_.guided && !busy)
      .offered_if(advises);
  controls.button("stop", "Stop thinking", "Shift+C", [this] { after_move(); })
      .in("bottom", "Stop")
      .offered_if(busy);
  controls.gap("bottom-gap", "bottom");
  controls.toggle("dots", "Dot the attacked squares", "A", dots_, [this](bool on) { dots_ = on; })
      .in("bottom", narrow ? "Dots" : "Show attacks")
      .shown_if(!context_.guided);
  controls.button("undo", "Undo", "Ctrl+Z", travel(&Games::undo))
      .in("bottom", narrow ? "" : "Undo", icon::undo)
      .flat()
      .enabled_if(games_.can_undo());
  controls.button("redo", "Redo", "Ctrl+Shift+Z; Ctrl+Y", travel(&Games::redo))
      .in("bottom", narrow ? "" : "Redo", icon::redo)
      .flat()
      .enabled_if(games_.can_redo());
  controls
      .button("clear", "Take all my queens off", "Del",
              [this] {
                if (games_.play(&game::Game::clear)) after_move();
              })
      .in("bottom", "Start over")
      .flat()
      .minor();
}

void PlayPage::show(View& view) const {
  view.title = (game().problem().queens.empty() ? "Play" : title_of_game(games_.in_hand())) + " with " +
               counted(game().size(), "queen");
  view.dialog_text =
      "Put one queen in every row, so that no two share a column or a diagonal. A queen attacks along those "
      "lines "
      "however far away, and whatever stands between. In a puzzle some queens are pinned: they cannot move, "
      "and "
      "there is exactly one way to add the others. Crosses are only your own notes.";
  view.place = lesson::write_link({{game().problem()}});
  view.panels.push_back(pad_.panel("Playing board"));
  view.captions.push_back(caption());
}

bool PlayPage::input(const std::string& /*panel*/, const Input& input) {
  const std::optional<Gesture> gesture = pad_.input(input);
  if (!gesture) return false;
  const auto [kind, square, to] = *gesture;
  if (kind == Gesture::Kind::choose) choose(square);
  if (kind == Gesture::Kind::mark &&
      games_.play([&](game::Game& game) { return game.toggle_mark(gesture->square); }))
    after_move();
  if (kind == Gesture::Kind::drag &&
      games_.play([&](game::Game& game) { return game.move(gesture->square, gesture->to); }))
    after_move(Spotlight{Spotlight::Kind::chosen, to});
  return true;
}

}  // namespace queens::pages
