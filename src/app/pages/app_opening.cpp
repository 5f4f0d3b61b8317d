// What comes into the app: links, files and pasted text.
#include "board/geometry.hpp"
#include "pages/app.hpp"
#include "pages/code/languages.hpp"
#include "queens/check.hpp"
#include "queens/notation.hpp"

namespace queens::pages {
namespace {

using lesson::PageName;

/// What follows the # if the text is nothing but an address with a lesson in it.
std::optional<std::string_view> link_in(std::string_view text) {
  constexpr std::string_view spaces = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(spaces), text.size()));
  text = text.substr(0, text.find_last_not_of(spaces) + 1);
  const std::size_t hash = text.find('#');
  const bool is_address = text.find_first_of(spaces) == std::string_view::npos &&
                          hash != std::string_view::npos && text.find('=', hash) != std::string_view::npos;
  return is_address ? std::optional(text.substr(hash + 1)) : std::nullopt;
}

/// The reader's advice about options of the command line is of no use here, so its clauses are left out.
std::string without_options(std::string_view message) {
  std::string kept;
  for (std::size_t at = 0; at < message.size();) {
    const std::string_view clause = message.substr(at, message.find("; ", at) - at);
    at += clause.size() + 2;
    if (clause.starts_with("--") || clause.find(" --") != std::string_view::npos) continue;
    kept += (kept.empty() ? "" : "; ") + std::string(clause);
  }
  return kept.empty() || kept.ends_with('.') ? kept : kept + ".";
}

/// Where only the count from 0 or from 1 is in doubt, the labels in view decide.
Reading read_for_app(std::string_view bytes, Labels labels) {
  try {
    return read_boards(bytes);
  } catch (const InputError& error) {
    const std::string cause = without_options(error.what());
    const int base = labels == Labels::from_zero ? 0 : 1;
    try {
      Reading reading = read_boards(bytes, {.base = base});
      reading.remarks.push_back("It has been read as counting from " + std::to_string(base) +
                                ", like the labels.");
      return reading;
    } catch (const InputError&) {
      throw InputError(cause.empty() ? "that cannot be read as a board." : cause);
    }
  }
}

}  // namespace

void App::open_lesson(const lesson::Lesson& lesson, const Arrival& arrival) {
  if (lesson.page != page_) page().leave();
  context_.undo.reset();
  pages_.at(static_cast<std::size_t>(lesson.page))->open(lesson, arrival);
  page_ = lesson.page;
  size_seen_ = page().lesson().board.size;
  if (page_ != PageName::code) chosen_size_ = size_seen_;
}

void App::open(const lesson::Course& course) {
  change([&] {
    // With no board in particular to show, the game of the last visit stays in hand.
    const bool is_plain = course.stops.empty() && course.lesson.board == Board{} &&
                          course.lesson.placed.empty() && course.lesson.marked.empty();
    const bool is_problem = course.stops.empty() && !is_empty(course.lesson.board);
    for (Page* each : pages_) {
      if (course.stops.empty() && (each != &play_ || (is_problem && course.lesson.page != PageName::play)))
        each->open(course.lesson, {});
    }
    guide_.start(course, is_plain);
  });
}

void App::open_link(std::string_view fragment, bool is_return) {
  change([&] {
    try {
      guide_.start(lesson::read_link(fragment), is_return);
    } catch (const InputError& error) {
      throw InputError(std::string("This link cannot be opened: ") + error.what() + ".");
    }
  });
}

void App::open_boards(std::string_view bytes) {
  const Reading reading = read_for_app(bytes, context_.labels);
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
  guide_.set_aside();
  // A full board leaves a search nothing to do, so it goes where it is checked.
  if (page_ == PageName::code || (page_ == PageName::learn && std::ssize(board.queens) >= board.size)) {
    open_lesson({.board = {board.size, {}, board.blocked, board.excluded},
                 .page = PageName::play,
                 .placed = board.queens},
                {});
  } else {
    page().open_board(board);
  }

  std::string remarks = context_.notice;
  if (boards.size() > 1) {
    remarks += (remarks.empty() ? "" : "\n") + std::string("This is board ") +
               with_commas(&board - boards.data() + 1) + " of " + with_commas(boards.size()) +
               (bad != boards.end()       ? ": the first that is not a solution."
                : page_ == PageName::play ? ". All are solutions."
                                          : ".");
  }
  for (const std::string& remark : reading.remarks) {
    if (const std::string said = without_options(remark); !said.empty())
      remarks += (remarks.empty() ? "" : "\n") + capitalised(said);
  }
  context_.notify(remarks);
}

void App::show_code() {
  const std::optional<Context::Undo> undo = context_.undo;
  show_page(PageName::code);
  context_.undo = undo;
}

void App::open_files(std::vector<homework::File> files) {
  change([&] {
    context_.notify({});
    context_.undo.reset();
    try {
      code_.open_program(std::move(files));
    } catch (const InputError& error) {
      throw InputError(std::string("Cannot open these files: ") + error.what() + ".");
    }
    show_code();
  });
}

void App::open_any(std::string_view bytes, const std::string& name) {
  // A lesson may quote code in its notes.
  const bool may_be_pasted_code =
      name.empty() && bytes.size() <= most_board_bytes && !lesson::is_lesson(bytes);
  const auto pasted = may_be_pasted_code ? language_in(bytes) : std::nullopt;
  if (homework::is_recording(bytes)) {
    context_.undo.reset();
    code_.open_recording(std::string(bytes));
    show_code();
  } else if (pasted || homework::is_source(name)) {
    context_.undo.reset();
    code_.open_program({{pasted ? renamed_for(*pasted, "program", bytes) : name, std::string(bytes)}});
    show_code();
  } else if (bytes.size() > most_board_bytes) {
    throw InputError("that is over 4 MiB, the most that the app reads");
  } else if (lesson::is_lesson(bytes)) {
    guide_.start(lesson::read_lesson(bytes));
    context_.notify(lesson::unused_fields(bytes));
  } else if (const auto link = link_in(bytes)) {
    guide_.start(lesson::read_link(*link));
  } else {
    open_boards(bytes);
  }
}

void App::open_text(std::string_view bytes, const std::string& name) {
  change([&] {
    try {
      context_.notify({});
      open_any(bytes, name);
    } catch (const InputError& error) {
      if (name.empty()) throw;
      throw InputError("Cannot open '" + name + "': " + error.what());
    }
  });
}

}  // namespace queens::pages
