#include "pages/export/worksheet.hpp"

#include "board/random.hpp"
#include "draw/board.hpp"
#include "draw/shapes.hpp"
#include "game/puzzle.hpp"
#include "lesson/recursion.hpp"
#include "pages/export/sheets.hpp"
#include "queens/solve.hpp"

namespace queens::pages {
namespace {

using draw::Align;
using draw::Box;
using lesson::Picture;

constexpr std::size_t per_sheet = 6;

struct Exercise {
  Picture asked;
  std::string prompt;
  Picture answered = {};
  std::string answer = {};
};

struct Sheet {
  std::string heading;
  std::string instructions;
  std::vector<Exercise> exercises;
};

std::vector<Exercise> predictions(const lesson::RecursiveSearch& search, const Names& names, Random& random) {
  std::vector<lesson::State> moments;
  for (lesson::State state = search.start(); !state.finished() && state.step < 5000; search.advance(state)) {
    const auto question = question_at(search, state, names.labels);
    if (question && question->row && state.step > 0) moments.push_back(state);
  }
  random.shuffle(moments);

  std::vector<Exercise> exercises;
  // Of six exercises, two are dead ends.
  int removals = 2;
  int placements = static_cast<int>(per_sheet) - removals;
  for (const lesson::State& state : moments) {
    const lesson::State moved = *move_to_predict(search, state);
    if (--(moved.event.action == lesson::Action::place ? placements : removals) < 0) continue;
    const int row = *question_at(search, state, names.labels)->row;
    Exercise exercise{
        picture_of(search, state), capitalised(names.row(row)) + " is next.", picture_of(search, moved),
        lesson::recursion::judge(search.problem(), state, moved, moved.event.square, names).explanation};
    exercise.asked.spotlight.reset();
    exercise.asked.active_row = exercise.answered.active_row = row;
    hide_attacks(exercise.asked);
    hide_attacks(exercise.answered);
    exercises.push_back(std::move(exercise));
  }
  return exercises;
}

std::vector<Exercise> puzzles(int size, Random& random) {
  std::vector<Exercise> exercises;
  for (std::size_t index = 0; index < per_sheet; ++index) {
    const std::uint64_t seed = random.next();
    std::optional<Board> puzzle = make_puzzle(size, game::difficulties.at(size < 6 ? 0 : index / 2), seed);
    if (!puzzle) continue;
    const std::string grade = capitalised(std::string(to_string(*game::grade(*puzzle))));
    Exercise exercise{lesson::picture_of(*puzzle), grade, lesson::picture_of(solve(*puzzle).solution), grade};
    for (const Square pin : puzzle->queens)
      exercise.answered.at(pin).piece = lesson::SquareLook::Piece::pinned_queen;
    if (std::ranges::find(exercises, exercise.asked, &Exercise::asked) == exercises.end())
      exercises.push_back(std::move(exercise));
  }
  return exercises;
}

void paint_exercises(draw::Canvas& canvas, Box area, const Sheet& sheet, bool answers, Labels labels) {
  const draw::Theme theme = draw::Theme::light();
  if (!answers) {
    label(canvas, {area.left, area.top, area.width, 16}, Align::left, "Name:", {10}, theme.muted);
    line(canvas, area.at(0, 0) + draw::Point{40, 14}, area.at(0.6, 0) + draw::Point{0, 14},
         {theme.muted, 0.5});
  }
  paragraph(canvas, {area.left, area.top + 20, area.width, 40}, Align::left, sheet.instructions, {10},
            theme.text);
  area = area.inset(0, 64, 0, 0);
  for (int index = 0; index < std::ssize(sheet.exercises); ++index) {
    const Exercise& exercise = sheet.exercises[index];
    const int row = index / 2;
    const Box cell{area.left + index % 2 * area.width / 2, area.top + row * area.height / 3, area.width / 2,
                   area.height / 3};
    const Picture& picture = answers ? exercise.answered : exercise.asked;
    paint_board(canvas, {cell.inset(0, 0, 0, 36), picture.size, false}, picture, labels, theme);
    paragraph(canvas, cell.inset(12, cell.height - 36, 12, 6), Align::centre,
              std::to_string(index + 1) + ". " + (answers ? exercise.answer : exercise.prompt), {9},
              theme.text);
  }
}

}  // namespace

Document worksheet(const lesson::Lesson& lesson, std::uint64_t seed, Labels labels) {
  const int size = lesson.board.size;
  if (size < 4 || size > 12)
    throw InputError("worksheets are for sizes from 4 to 12, not " + std::to_string(size));
  const lesson::Algorithm& chosen = lesson::find_algorithm(lesson.algorithm);
  const lesson::Algorithm& algorithm = chosen.is_local() ? *lesson::algorithms().front() : chosen;
  const lesson::RecursiveSearch search({algorithm, lesson::Problem({size}, lesson::Goal::all_solutions)});
  Random random(seed);
  const std::array<Sheet, 2> parts = {
      {{"Where does the next queen go?",
        std::string(algorithm.title) +
            " has got this far, trying each row from the left. A triangle marks a "
            "square that was tried and taken "
            "back. Draw the next queen in the shaded row. If " +
            (search.method().looks_ahead ? "any" : "that") +
            " row has no safe square left to try, circle the queen that comes off.",
        predictions(search, {size, labels}, random)},
       {"Complete the board",
        "Add queens until there are " + std::to_string(size) +
            ", with no two in the same row, column or diagonal. Each board has exactly one answer, and there "
            "is no need to guess.",
        puzzles(size, random)}}};

  const std::string title = "Worksheet " + std::to_string(seed);
  Document document{"worksheet", title + " for " + counted(size, "queen"), {}, a4_paper, {}, 4, {"pdf"}};
  document.paint = [=](draw::Canvas& canvas, int page) {
    const Sheet& sheet = parts.at(page % 2);
    const bool answers = page >= 2;
    paint_exercises(canvas,
                    paint_paper(canvas, title + (answers ? ", answers: " : ": ") + sheet.heading, page, 4),
                    sheet, answers, labels);
  };
  return document;
}

}  // namespace queens::pages
