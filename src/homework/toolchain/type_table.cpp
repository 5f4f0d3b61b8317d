#include "toolchain/type_table.hpp"

#include <dwarf.h>

#include <algorithm>
#include <ranges>

namespace queens::toolchain {
namespace {

std::optional<long> number(Dwarf_Die die, unsigned name) {
  Dwarf_Attribute attribute;
  Dwarf_Word value = 0;
  if (dwarf_formudata(dwarf_attr_integrate(&die, name, &attribute), &value) != 0) return std::nullopt;
  return static_cast<long>(value);
}

/// Looks through typedefs and const.
std::optional<Dwarf_Die> referred_type(Dwarf_Die owner) {
  Dwarf_Attribute attribute;
  Dwarf_Die type;
  if (dwarf_formref_die(dwarf_attr_integrate(&owner, DW_AT_type, &attribute), &type) == nullptr)
    return std::nullopt;
  if (dwarf_peel_type(&type, &type) != 0) return std::nullopt;
  return type;
}

bool is_from_library(Dwarf_Die die) {
  const char* file = dwarf_decl_file(&die);
  const std::string_view path = file != nullptr ? file : "/include/";
  return path.find("/include/") < path.find("/sources/");  // The student may have a folder of that name too.
}

char scalar_kind(Dwarf_Die die) {
  switch (number(die, DW_AT_encoding).value_or(0)) {
    case DW_ATE_boolean: return 'b';
    case DW_ATE_signed_char:
    case DW_ATE_unsigned_char: return plain_name(die) == "char" ? 'c' : 'i';
    case DW_ATE_signed: return 'i';
    case DW_ATE_unsigned:
    case DW_ATE_UTF: return 'u';
    default: return '?';
  }
}

}  // namespace

std::vector<Dwarf_Die> children(Dwarf_Die die) {
  std::vector<Dwarf_Die> all;
  Dwarf_Die child;
  for (int status = dwarf_child(&die, &child); status == 0; status = dwarf_siblingof(&child, &child)) {
    all.push_back(child);
  }
  return all;
}

std::string plain_name(Dwarf_Die die) {
  const char* whole = dwarf_diename(&die);
  std::string name = whole != nullptr ? whole : "";
  name = name.substr(0, std::min<std::size_t>(name.find('<'), 63));
  std::ranges::replace_if(name, [](char letter) { return letter == ' ' || letter == '"'; }, '_');
  return name;
}

std::vector<Dwarf_Op> expression(Dwarf_Die die, unsigned attribute) {
  Dwarf_Attribute found;
  Dwarf_Op* operations = nullptr;
  std::size_t count = 0;
  if (dwarf_attr(&die, attribute, &found) == nullptr || dwarf_getlocation(&found, &operations, &count) != 0)
    return {};
  return {operations, operations + count};
}

long TypeTable::add(const Type& type) {
  types.push_back(type);
  return static_cast<long>(types.size() - 1);
}

long TypeTable::type_of(Dwarf_Die owner) {
  std::optional<Dwarf_Die> die = referred_type(owner);
  if (!die) return 0;
  const auto [entry, is_new] = known_.try_emplace(dwarf_dieoffset(&*die), 0);
  if (is_new) {
    // Numbered before it is described, because a type may point to itself.
    entry->second = add({});
    const Type type = describe(*die);
    types[entry->second] = type;
  }
  return entry->second;
}

Type TypeTable::describe(Dwarf_Die die) {
  const long size = std::max(0, dwarf_bytesize(&die));
  switch (dwarf_tag(&die)) {
    case DW_TAG_base_type: return {scalar_kind(die), size};
    case DW_TAG_enumeration_type: return {'i', size};
    case DW_TAG_pointer_type: return {'P', sizeof(void*), type_of(die)};
    case DW_TAG_reference_type:
    case DW_TAG_rvalue_reference_type: return {'R', sizeof(void*), type_of(die)};
    case DW_TAG_array_type: return describe_array(die);
    case DW_TAG_structure_type:
    case DW_TAG_class_type: return describe_class(die);
    default: return {'?', size};
  }
}

Type TypeTable::describe_array(Dwarf_Die die) {
  long element = type_of(die);
  std::vector<Dwarf_Die> ranges = children(die);
  std::ranges::reverse(ranges);
  for (const Dwarf_Die& range : ranges) {
    Type array{'A', 0, element, number(range, DW_AT_upper_bound).value_or(-1) + 1};
    if (array.count == 0) {
      const std::vector<Dwarf_Op> bound = expression(range, DW_AT_upper_bound);
      if (bound.size() == 2 && bound[0].atom == DW_OP_fbreg) array.bound = static_cast<long>(bound[0].number);
    }
    array.size = array.count * types[element].size;
    element = add(array);
  }
  return types[element];
}

void TypeTable::collect_fields(Dwarf_Die die, long offset, std::vector<Slot>& fields) {
  for (Dwarf_Die member : children(die)) {
    const int tag = dwarf_tag(&member);
    if (tag != DW_TAG_member && tag != DW_TAG_inheritance) continue;
    const std::optional<long> at = number(member, DW_AT_data_member_location);
    if (!at || dwarf_hasattr(&member, DW_AT_artificial) != 0) continue;
    if (tag == DW_TAG_inheritance) {
      if (const auto base = referred_type(member)) collect_fields(*base, offset + *at, fields);
    } else if (const std::string name = plain_name(member); !name.empty() && !name.starts_with("__")) {
      fields.push_back({name, 'f', type_of(member), offset + *at});
    }
  }
}

Type TypeTable::object(const std::vector<Slot>& fields, long size) {
  const Type type{.kind = fields.empty() ? '?' : 'O',
                  .size = size,
                  .first_field = static_cast<long>(slots.size()),
                  .fields = static_cast<long>(fields.size())};
  slots.insert(slots.end(), fields.begin(), fields.end());
  return type;
}

std::optional<Type> TypeTable::describe_container(Dwarf_Die die) {
  static const std::map<std::string, char> kinds = {{"basic_string", 'S'}, {"vector", 'V'}, {"deque", 'D'},
                                                    {"list", 'L'},         {"set", 'T'},    {"map", 'T'}};
  const std::string name = plain_name(die);
  const auto kind = kinds.find(name);
  if (kind == kinds.end()) return std::nullopt;
  // The library's strings are built elsewhere, so their size may not be stated.
  if (kind->second == 'S') return Type{'S', sizeof(std::string)};
  const long size = dwarf_bytesize(&die);
  if (std::string_view(dwarf_diename(&die)).starts_with("vector<bool,")) return Type{'B', size};
  std::vector<long> arguments;
  for (Dwarf_Die child : children(die)) {
    const bool is_wanted = arguments.size() < (name == "map" ? 2U : 1U);
    if (is_wanted && dwarf_tag(&child) == DW_TAG_template_type_parameter) arguments.push_back(type_of(child));
  }
  if (arguments.empty() || types[arguments[0]].size == 0) return Type{'?', size};
  if (arguments.size() == 1) return Type{kind->second, size, arguments[0]};
  const long alignment = std::clamp(types[arguments[1]].size, 1L, 8L);
  const long second = (types[arguments[0]].size + alignment - 1) / alignment * alignment;
  return Type{'T', size,
              add(object({{"first", 'f', arguments[0]}, {"second", 'f', arguments[1], second}}, 0))};
}

Type TypeTable::describe_class(Dwarf_Die die) {
  const long size = std::max(0, dwarf_bytesize(&die));
  const std::string name = plain_name(die);
  const bool from_library = is_from_library(die);
  if (const auto container = from_library ? describe_container(die) : std::nullopt) return *container;
  const bool is_wrapper =
      from_library && (name == "array" || name == "stack" || name == "queue" || name == "bitset");
  if (from_library && !is_wrapper && name != "pair" && name != "tuple") return {'?', size};
  std::vector<Slot> fields;
  collect_fields(die, 0, fields);
  if (is_wrapper) return fields.empty() ? Type{'?', size} : types[fields[0].type];
  if (from_library && name == "tuple") {
    std::ranges::reverse(fields);
    for (std::size_t index = 0; index < fields.size(); ++index)
      fields[index].name = "get" + std::to_string(index);
  }
  return object(fields, size);
}

}  // namespace queens::toolchain
