// The strings and containers of GCC's C++ library.
#pragma once

#include "values.h"

static void put_tree(const Type* element, const char* node, int depth, int* room) {
  if (!node || --*room < 0) return;
  put_tree(element, word(node, 2), depth, room);
  put_item(element, node + 4 * sizeof node, depth);
  put_tree(element, word(node, 3), depth, room);
}

static void put_container(const Type* type, const char* at, int depth) {
  if (type->kind == 'S') {
    put_string(word(at, 0), (long)word(at, 1));
    return;
  }
  const Type* element = &types[type->element];
  int room = most_containers;
  put(type->kind == 'T' ? "{\"{}\":[" : "[");
  if (type->kind == 'T') {
    put_tree(element, word(at, 2), depth, &room);
  } else if (type->kind == 'L') {
    for (const char* node = word(at, 0); node != at && room-- > 0; node = word(node, 0))
      put_item(element, node + 2 * sizeof node, depth);
  } else if (type->kind == 'B') {
    put_bits(word(at, 0), (word(at, 2) - word(at, 0)) * 8 + *(const int*)(at + 3 * sizeof at));
  } else {  // A deque: the rest of its first block, then the next block.
    for (const char* item = word(at, 2); item != word(at, 6) && room-- > 0;) {
      put_item(element, item, depth);
      item += element->size;
      if (item == word(at, 4)) item = word(word(at, 5), 1);
    }
  }
  put(type->kind == 'T' ? "]}" : "]");
}
