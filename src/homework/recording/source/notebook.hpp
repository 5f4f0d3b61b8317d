// A Jupyter notebook as Python. Each cell of code follows a comment such as "# %% cell 3", by which the
// recorder knows to show the value of its last expression.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace queens::homework {

/// Magics and shell commands are left out. Nothing if the text is not a notebook in Python.
std::optional<std::string> python_of_notebook(std::string_view json);

/// "2 of cell 3" for that line of such a text; empty for any other text.
std::string place_in_notebook(std::string_view python, int line);

}  // namespace queens::homework
