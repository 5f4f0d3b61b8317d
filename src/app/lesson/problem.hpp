// What a search is asked to do, in the form that its inner loop wants.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <utility>

#include "queens/board.hpp"

namespace queens::lesson {

inline constexpr int max_size = 32;

/// A bit for each column of one row.
using Columns = std::uint32_t;

constexpr bool contains(Columns columns, int column) { return (columns >> column & 1) != 0; }

enum class Goal { first_solution, all_solutions };

/// Why a problem has no solution before any search.
struct Contradiction {
  enum class Kind { pins_attack, pin_blocked, row_blocked };
  Kind kind = Kind::pins_attack;
  Square square;
  Square other = {};
};

/// The values that a user has given to settings, by name.
using Tuning = std::map<std::string, int, std::less<>>;

/// A number that changes how an algorithm works. Its name is also that of its option, of its field in a
/// lesson and of its constant in the listings, so no two algorithms may use the same.
struct Setting {
  std::string_view name;
  std::string_view help;
  int usual = 0;
  int least = 0;
  int most = 0;

  int in(const Tuning& tuning) const {
    const auto given = tuning.find(name);
    return given == tuning.end() ? usual : given->second;
  }
  /// The usual value is left out, so that tunings which mean the same are equal.
  void set(Tuning& tuning, int value) const {
    value == usual ? void(tuning.erase(std::string(name))) : void(tuning[std::string(name)] = value);
  }
};

struct Problem {
  /// Throws InputError for a malformed board or one above max_size.
  explicit Problem(Board start, Goal wanted = Goal::first_solution, std::uint64_t random_seed = 1,
                   Tuning values = {});

  int size() const { return board.size; }
  bool is_blocked(Square square) const { return !contains(unblocked[square.row], square.column); }
  bool is_pinned(int row) const { return contains(pinned_rows, row); }
  int value_of(const Setting& setting) const { return setting.in(tuning); }

  Board board;
  Goal goal;
  std::uint64_t seed;
  Tuning tuning;
  std::array<Columns, max_size> unblocked = {};  ///< Excluded diagonals count as blocked.
  std::uint32_t pinned_rows = 0;
  std::optional<Contradiction> contradiction;
};

}  // namespace queens::lesson
