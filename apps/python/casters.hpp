// A square, a diagonal and a board are tuples of their fields in Python.
#pragma once

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <string>
#include <tuple>
#include <vector>

#include "queens/board.hpp"

namespace pybind11::detail {

template <>
struct type_caster<queens::Square> {
  PYBIND11_TYPE_CASTER(queens::Square, const_name("Square"));

  bool load(handle source, bool /*convert*/) {
    std::tie(value.row, value.column) = source.cast<std::tuple<int, int>>();
    return true;
  }
  static handle cast(queens::Square square, return_value_policy /*policy*/, handle /*parent*/) {
    return pybind11::make_tuple(square.row, square.column).release();
  }
};

template <>
struct type_caster<queens::Diagonal> {
  using enum queens::Diagonal::Direction;
  PYBIND11_TYPE_CASTER(queens::Diagonal, const_name("Diagonal"));

  bool load(handle source, bool /*convert*/) {
    const auto [direction, index] = source.cast<std::tuple<std::string, int>>();
    value = {direction == "rising" ? rising : falling, index};
    return true;
  }
  static handle cast(queens::Diagonal diagonal, return_value_policy /*policy*/, handle /*parent*/) {
    return pybind11::make_tuple(diagonal.direction == rising ? "rising" : "falling", diagonal.index)
        .release();
  }
};

template <>
struct type_caster<queens::Board> {
  PYBIND11_TYPE_CASTER(queens::Board, const_name("BoardData"));

  bool load(handle source, bool /*convert*/) {
    using Squares = std::vector<queens::Square>;
    std::tie(value.size, value.queens, value.blocked, value.excluded) =
        source.cast<std::tuple<int, Squares, Squares, std::vector<queens::Diagonal>>>();
    return true;
  }
  static handle cast(const queens::Board& board, return_value_policy /*policy*/, handle /*parent*/) {
    return pybind11::make_tuple(board.size, board.queens, board.blocked, board.excluded).release();
  }
};

}  // namespace pybind11::detail
