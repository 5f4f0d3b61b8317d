#include "toolchain/layout.hpp"

#include <dwarf.h>
#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <memory>
#include <mutex>
#include <sstream>

#include "toolchain/type_table.hpp"

namespace queens::toolchain {
namespace {

struct Function {
  std::string name;
  Dwarf_Addr low = 0;
  Dwarf_Addr high = 0;
  int line = 0;
  std::vector<Slot> variables = {};
};

struct LineRange {
  Dwarf_Addr from = 0;
  Dwarf_Addr to = 0;
  int line = 0;
};

/// The operator[] of a bitset or a vector<bool>, which the library does not check. See recorders/arrays.h.
std::optional<std::string> bit_indexer(Dwarf_Die die, Dwarf_Addr address) {
  Dwarf_Attribute attribute;
  const char* mangled = dwarf_formstring(dwarf_attr_integrate(&die, DW_AT_linkage_name, &attribute));
  std::string_view name = mangled != nullptr ? mangled : "";
  if (!name.ends_with("ixEm") || !notation::consume(name, "_ZN")) return std::nullopt;
  notation::consume(name, "K");
  if (!name.starts_with("St6vectorIbSaIbEE") && !notation::consume(name, "St6bitsetILm")) return std::nullopt;
  std::string row = std::to_string(address) + " " +
                    std::to_string(notation::to_number(notation::take_while(name, notation::is_digit)));
  int parameters = 0;
  for (const Dwarf_Die& parameter : children(die)) {
    const std::vector<Dwarf_Op> location = expression(parameter, DW_AT_location);
    if (location.size() != 1 || location[0].atom != DW_OP_fbreg) continue;
    if (++parameters <= 2) row += " " + std::to_string(static_cast<long>(location[0].number));
  }
  return parameters >= 2 ? std::optional(row) : std::nullopt;
}

class Layout {
 public:
  Layout(std::string folder, const homework::Program& program) : folder_(std::move(folder)) {
    const std::string text = program.text();
    for (std::string_view rest = text; !rest.empty(); notation::consume(rest, "\n")) {
      const std::string_view line = notation::take(rest, rest.find('\n'));
      only_closes_.push_back(notation::trimmed(line.substr(0, line.find("//")), " \t;") == "}");
    }
  }

  void add(Dwarf_Die unit) {
    unit_ = unit;
    visit(unit, 0, 0, 0);
    read_lines();
  }

  std::string text() {
    if (lines_.empty()) return "";
    std::ranges::sort(lines_, {}, &LineRange::from);
    std::ostringstream functions;
    for (const auto& [name, low, high, line, variables] : functions_) {
      functions << name << ' ' << low << ' ' << high << ' ' << line << ' ' << table_.slots.size() << ' '
                << variables.size() << '\n';
      table_.slots.insert(table_.slots.end(), variables.begin(), variables.end());
    }
    std::ostringstream out;
    out << table_.types.size() << '\n';
    for (const auto& [kind, size, element, count, bound, first_field, fields] : table_.types) {
      out << kind << ' ' << size << ' ' << element << ' ' << count << ' ' << bound << ' ' << first_field
          << ' ' << fields << '\n';
    }
    out << table_.slots.size() << '\n';
    for (const auto& [name, place, type, offset, low, high, line] : table_.slots) {
      out << name << ' ' << place << ' ' << type << ' ' << offset << ' ' << low << ' ' << high << ' ' << line
          << '\n';
    }
    out << functions_.size() << '\n' << functions.str();
    out << indexers_.size() << '\n';
    for (const std::string& row : indexers_) out << row << '\n';
    out << lines_.front().from << ' ' << lines_.back().to - lines_.front().from << '\n';
    for (const auto& [from, to, line] : lines_) out << from << ' ' << to << ' ' << line << '\n';
    return out.str();
  }

 private:
  bool is_source(const char* file) const {
    return file != nullptr && std::string_view(file).starts_with(folder_);
  }

  /// The line of the user's file at this address, or 0.
  int line_at(Dwarf_Addr address) {
    Dwarf_Line* row = dwarf_getsrc_die(&unit_, address);
    int line = 0;
    if (row != nullptr && is_source(dwarf_linesrc(row, nullptr, nullptr))) dwarf_lineno(row, &line);
    return line;
  }

  void add_function(Dwarf_Die die) {
    Function function{plain_name(die)};
    if (dwarf_lowpc(&die, &function.low) != 0 || dwarf_highpc(&die, &function.high) != 0) return;
    if (const auto row = bit_indexer(die, function.low)) indexers_.push_back(*row);
    function.line = line_at(function.low);
    const bool is_lambda = function.name == "operator()";
    // Each unit describes the inline functions that it has, but the linker keeps one.
    if (function.line == 0 || function.name.empty() ||
        std::ranges::count(functions_, function.low, &Function::low) > 0)
      return;
    if (dwarf_hasattr_integrate(&die, DW_AT_artificial) != 0 && !is_lambda) return;
    if (is_lambda) function.name = "lambda@" + std::to_string(function.line);
    functions_.push_back(function);
    visit(die, functions_.size() - 1, function.low, function.high);
  }

  void add_variable(Dwarf_Die die, std::size_t function, Dwarf_Addr low, Dwarf_Addr high) {
    const std::vector<Dwarf_Op> location = expression(die, DW_AT_location);
    Slot slot{.name = plain_name(die), .low = low, .high = high};
    if (location.empty() || location.size() > 2 || slot.name.empty() || slot.name.starts_with("__")) return;
    if (location.size() == 2 && location[1].atom != DW_OP_deref) return;
    if (location[0].atom != DW_OP_addr && location[0].atom != DW_OP_fbreg) return;
    if (function == 0 && !is_source(dwarf_decl_file(&die))) return;
    slot.place = location[0].atom == DW_OP_addr ? 'a' : location.size() == 1 ? 'f' : 'b';
    slot.offset = static_cast<long>(location[0].number);
    slot.type = table_.type_of(die);
    if (table_.types[slot.type].kind == '?') return;
    if (dwarf_tag(&die) == DW_TAG_variable) {
      dwarf_decl_line(&die, &slot.line);
      // A loop's own counter is in use on the line that declares it.
      const bool in_block = low != functions_[function].low;
      if (in_block && line_at(low) == slot.line && table_.types[slot.type].kind == 'i') --slot.line;
    }
    functions_[function].variables.push_back(slot);
  }

  void visit(Dwarf_Die parent, std::size_t function, Dwarf_Addr low, Dwarf_Addr high) {
    for (Dwarf_Die die : children(parent)) {
      switch (dwarf_tag(&die)) {
        case DW_TAG_subprogram: add_function(die); break;
        case DW_TAG_variable:
        case DW_TAG_formal_parameter: add_variable(die, function, low, high); break;
        case DW_TAG_namespace:
        case DW_TAG_structure_type:
        case DW_TAG_class_type: visit(die, 0, 0, 0); break;
        case DW_TAG_lexical_block: {
          // A block's first range is its code; any others clean up after exceptions.
          Dwarf_Addr base = 0;
          Dwarf_Addr from = low;
          Dwarf_Addr to = high;
          dwarf_ranges(&die, 0, &base, &from, &to);
          visit(die, function, from, to);
          break;
        }
        default: break;
      }
    }
  }

  void read_lines() {
    Dwarf_Lines* rows = nullptr;
    std::size_t count = 0;
    if (dwarf_getsrclines(&unit_, &rows, &count) != 0) return;
    for (std::size_t index = 0; index + 1 < count; ++index) {
      Dwarf_Line* row = dwarf_onesrcline(rows, index);
      bool is_end = false;
      dwarf_lineendsequence(row, &is_end);
      if (is_end || !is_source(dwarf_linesrc(row, nullptr, nullptr))) continue;
      LineRange range;
      dwarf_lineaddr(row, &range.from);
      dwarf_lineaddr(dwarf_onesrcline(rows, index + 1), &range.to);
      dwarf_lineno(row, &range.line);
      // What runs at a closing brace is the compiler's tidying up, and would hide the `return` before it.
      const bool is_brace = range.line < std::ssize(only_closes_) && only_closes_[range.line];
      if (!is_brace && range.from > 0 && range.from < range.to) lines_.push_back(range);
    }
  }

  Dwarf_Die unit_{};
  std::string folder_;
  std::vector<bool> only_closes_ = {false};  ///< For each line.
  TypeTable table_;
  std::vector<Function> functions_ = {{"globals"}};
  std::vector<LineRange> lines_;
  std::vector<std::string> indexers_;
};

}  // namespace

std::string describe_layout(const std::string& executable, const std::string& folder,
                            const homework::Program& program) {
  // libdw makes no promise about threads.
  static std::mutex one_at_a_time;
  const std::scoped_lock lock(one_at_a_time);
  const int file = open(executable.c_str(), O_RDONLY | O_CLOEXEC);
  if (file < 0) return "";
  const std::unique_ptr<Dwarf, decltype(&dwarf_end)> dwarf(dwarf_begin(file, DWARF_C_READ), dwarf_end);
  Dwarf_CU* unit = nullptr;
  Dwarf_Die die;
  Layout layout(folder, program);
  while (dwarf && dwarf_get_units(dwarf.get(), unit, &unit, nullptr, nullptr, &die, nullptr) == 0)
    layout.add(die);
  close(file);
  return layout.text();
}

}  // namespace queens::toolchain
