#pragma once

#include <pybind11/pybind11.h>

namespace queens::python {

/// Adds Solutions(problem, unique, tuple_type, tick), an iterator that goes on where it was after an
/// exception.
void define_solution_iterator(pybind11::module_& module);

}  // namespace queens::python
