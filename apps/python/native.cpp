// The module queens_workbench._native. It takes and returns plain data, which the Python files have checked.
#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <algorithm>
#include <mutex>

#include "board/version.hpp"
#include "game/puzzle.hpp"
#include "notation/chess.hpp"
#include "notation/fault_picture.hpp"
#include "python/casters.hpp"
#include "python/long_call.hpp"
#include "python/solution_iterator.hpp"
#include "queens/check.hpp"
#include "queens/count.hpp"
#include "queens/notation.hpp"
#include "queens/solve.hpp"
#include "words/faults.hpp"

namespace queens::python {
namespace {

using Seconds = std::chrono::duration<double>;

[[noreturn]] void raise_timeout() {
  PyErr_SetString(PyExc_TimeoutError, "no answer within the time limit");
  throw py::error_already_set();
}

std::optional<Solution> solve_board(const Board& problem, Method method, std::uint64_t seed,
                                    std::optional<double> time_limit, py::handle tick) {
  SolveResult result = long_call(
      [&](const std::stop_token& stop) {
        return solve(problem, {method, seed, {stop, std::optional<Seconds>(time_limit)}});
      },
      [&] { tick(); });
  if (result.outcome == Outcome::gave_up) raise_timeout();
  if (result.outcome == Outcome::impossible) return std::nullopt;
  return std::move(result.solution);
}

std::string count_board(const Board& problem, bool unique, int threads, std::optional<double> time_limit,
                        py::handle tick) {
  std::mutex mutex;
  CountProgress newest;
  const auto keep = [&](const CountProgress& progress) {
    const std::scoped_lock lock(mutex);
    newest = progress;
  };
  const auto seen = [&] {
    const std::scoped_lock lock(mutex);
    return newest;
  };
  const std::optional<BigCount> total = long_call(
      [&](const std::stop_token& stop) {
        return count(problem, {.unique = unique,
                               .threads = threads,
                               .stop = stop,
                               .on_progress = keep,
                               .time_limit = std::optional<Seconds>(time_limit)});
      },
      [&] {
        const auto [fraction, seconds_left] = seen();
        tick(fraction, seconds_left);
      });
  if (!total) raise_timeout();
  return total->to_string();
}

std::optional<Board> puzzle_on(const Board& frame, std::optional<game::Difficulty> difficulty,
                               std::uint64_t seed, py::handle tick) {
  return long_call([&](const std::stop_token& stop) { return make_puzzle(frame, difficulty, seed, stop); },
                   [&] { tick(); });
}

auto faults_of(const Board& board, std::size_t max_examples) {
  const CheckReport report = check(board, max_examples);
  std::vector<std::tuple<Square, Square, std::string_view>> attacks;
  attacks.reserve(report.attacks.examples.size());
  for (const auto& [first, second, line] : report.attacks.examples)
    attacks.emplace_back(first, second, name_of(line));
  return std::tuple(attacks, report.forbidden.examples, report.empty_rows.examples);
}

std::string explain(const Board& board, std::vector<Square> lost_pins) {
  constexpr std::size_t examples = 5;
  const std::size_t total = lost_pins.size();
  lost_pins.resize(std::min(total, examples));
  return describe_report(check(board, examples), {board.size}, {total, std::move(lost_pins)});
}

auto read_text(const std::string& text, std::optional<int> base, std::optional<int> size, bool transpose,
               std::optional<Notation> from) {
  Reading reading = read_boards(text, {.base = base, .size = size, .transpose = transpose, .from = from});
  return std::pair(std::move(reading.boards), std::move(reading.remarks));
}

void define_choices(py::module_& module) {
  py::enum_<Method>(module, "Method")
      .value("any", Method::any)
      .value("first", Method::first)
      .value("construct", Method::construct)
      .value("random", Method::random);
  py::enum_<game::Difficulty>(module, "Difficulty")
      .value("easy", game::Difficulty::easy)
      .value("medium", game::Difficulty::medium)
      .value("hard", game::Difficulty::hard);
  py::enum_<Notation>(module, "Notation")
      .value("list", Notation::list)
      .value("pairs", Notation::pairs)
      .value("grid", Notation::grid)
      .value("chess", Notation::chess)
      .value("fen", Notation::fen)
      .value("param", Notation::param)
      .value("json", Notation::json)
      .value("svg", Notation::svg)
      .value("dimacs", Notation::dimacs);
  py::enum_<Format>(module, "Format")
      .value("list", Format::list)
      .value("grid", Format::grid)
      .value("dots", Format::dots)
      .value("chess", Format::chess)
      .value("fen", Format::fen)
      .value("json", Format::json)
      .value("svg", Format::svg)
      .value("dimacs", Format::dimacs);
}

void translate(std::exception_ptr thrown) {  // NOLINT(performance-unnecessary-value-param): pybind11's type.
  try {
    if (thrown) std::rethrow_exception(thrown);
  } catch (const InputError& error) {
    // The message may quote bytes that are not UTF-8.
    const py::object message = py::bytes(error.what()).attr("decode")("utf-8", "replace");
    PyErr_SetObject(PyExc_ValueError, message.ptr());
  }
}

void define(py::module_& module) {
  py::register_local_exception_translator(translate);
  define_choices(module);
  module.attr("version") = program_version();
  module.attr("max_size") = max_board_size;

  module.def("chess_square", notation::parse_chess_square);
  module.def("solve", solve_board);
  module.def("count", count_board);
  module.def("puzzle", puzzle_on);
  define_solution_iterator(module);

  const py::call_guard<py::gil_scoped_release> unlocked;
  module.def("faults", faults_of, unlocked);
  module.def("explain", explain, unlocked);
  module.def("picture", notation::fault_picture, unlocked);
  module.def("read", read_text, unlocked);
  module.def("write", to_text, unlocked);
}

}  // namespace
}  // namespace queens::python

PYBIND11_MODULE(_native, module) { queens::python::define(module); }
