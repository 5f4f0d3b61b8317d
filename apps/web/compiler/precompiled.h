// Compiled when the site is built, and put before every C++ program.
#pragma once

// Debugging information for the library's functions would double the time that a program takes to compile.
#pragma clang attribute push(__attribute__((nodebug)), apply_to = hasType(functionType))
#include <bits/stdc++.h>
#pragma clang attribute pop

// The templates that this uses are then instantiated already.
template <class Item>
void queens_use_vector(const Item& item) {
  std::vector<Item> first(1), second(1, item), third = {item};
  first.push_back(item), first.push_back(Item()), first.pop_back(), first.resize(1), first.resize(1, item);
  first.assign(1, item), first = second, first[0] = item, std::vector<Item>(third).clear();
}

inline void queens_use_library() {
  queens_use_vector(0), queens_use_vector(false), queens_use_vector('.'),
      queens_use_vector(std::string(1, '.'));
  queens_use_vector(std::vector<int>()), queens_use_vector(std::vector<bool>());
  queens_use_vector(std::vector<char>()), queens_use_vector(std::vector<std::string>());
  queens_use_vector(std::pair<int, int>());
  std::cout << "" << ' ' << 0 << std::string() << std::endl;
}
