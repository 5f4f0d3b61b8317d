// The types of a C or C++ program's variables, in the terms of recorders/values.h.
#pragma once

#include <elfutils/libdw.h>

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace queens::toolchain {

struct Type {
  /// Scalars: i, u, b(ool), c(har). A(rray), P(ointer), R(eference), O(bject). The library's S(tring),
  /// V(ector), vector of B(its), D(eque), L(ist) and T(ree). Anything else is ?.
  char kind = '?';
  long size = 0;
  long element = 0;
  long count = 0;
  long bound = 0;
  long first_field = 0;
  long fields = 0;
};

/// A variable or a field.
struct Slot {
  std::string name;
  char place = 'f';
  long type = 0;
  long offset = 0;
  Dwarf_Addr low = 0;  ///< It is in scope at the addresses from here,
  Dwarf_Addr high = 0;
  int line = 0;  ///< and after this line.
};

class TypeTable {
 public:
  std::vector<Type> types = std::vector<Type>(1);
  std::vector<Slot> slots;

  /// The number of the type that this variable, field or other type refers to.
  long type_of(Dwarf_Die owner);

 private:
  long add(const Type& type);
  Type describe(Dwarf_Die die);
  Type describe_array(Dwarf_Die die);
  Type describe_class(Dwarf_Die die);
  std::optional<Type> describe_container(Dwarf_Die die);
  void collect_fields(Dwarf_Die die, long offset, std::vector<Slot>& fields);
  Type object(const std::vector<Slot>& fields, long size);

  std::map<Dwarf_Off, long> known_;
};

std::vector<Dwarf_Die> children(Dwarf_Die die);
/// Without template arguments or spaces; empty if it has none.
std::string plain_name(Dwarf_Die die);
/// The operations of an attribute that is an expression.
std::vector<Dwarf_Op> expression(Dwarf_Die die, unsigned attribute);

}  // namespace queens::toolchain
