// The strings and containers of Clang's C++ library, as version 2 of its ABI lays them out in WebAssembly.
#pragma once

#include "values.h"

static void put_tree(const Type* tree, const char* node, int depth, int* room) {
  if (!node || --*room < 0) return;
  put_tree(tree, word(node, 0), depth, room);
  put_item(&types[tree->element], node + tree->count, depth);
  put_tree(tree, word(node, 1), depth, room);
}

static void put_deque(const Type* element, const char* at, int depth) {
  const long in_block = element->size < 256 ? 4096 / element->size : 16;
  const long start = (long)word(at, 4);
  for (long index = start; index < start + (long)word(at, 5) && index < start + most_containers; ++index)
    put_item(element, word(word(at, 1), index / in_block) + index % in_block * element->size, depth);
}

// A tree's `count` is where its nodes hold their value.
static void put_container(const Type* type, const char* at, int depth) {
  if (type->kind == 'S') {
    const signed char last = (signed char)at[type->size - 1];  // Negative, or a short string's length.
    put_string(last < 0 ? word(at, 0) : at, last < 0 ? (long)word(at, 1) : last);
    return;
  }
  int room = most_containers;
  put(type->kind == 'T' ? "{\"{}\":[" : "[");
  if (type->kind == 'T') {
    put_tree(type, word(at, 1), depth, &room);
  } else if (type->kind == 'L') {
    for (const char* node = word(at, 1); node != at && room-- > 0; node = word(node, 1))
      put_item(&types[type->element], node + 2 * sizeof node, depth);
  } else if (type->kind == 'B') {
    put_bits(word(at, 0), (long)word(at, 1));
  } else {
    put_deque(&types[type->element], at, depth);
  }
  put(type->kind == 'T' ? "]}" : "]");
}
