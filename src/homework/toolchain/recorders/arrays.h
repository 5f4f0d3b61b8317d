// Indexes that -fsanitize=bounds and the library's own checks miss: into an array that was passed as a
// pointer, and into a bitset or a vector<bool>.
#pragma once

#include "checks.h"

// As GCC describes a global to __asan_register_globals. It leaves a gap after each.
typedef struct {
  const char* start;
  size_t size, size_with_gap;
  const char* name;
  size_t rest[4];
} Global;

enum { most_globals = 64 };
static const Global* globals[most_globals];
static int global_count;

// NOLINTBEGIN(bugprone-reserved-identifier): the name is GCC's.
void __asan_register_globals(const Global* all, size_t count) {
  for (const Global* one = all; one < all + count && global_count < most_globals; ++one)
    if (one->name[0] != '*' && one->name[0] != '_') globals[global_count++] = one;
}
// NOLINTEND(bugprone-reserved-identifier)

static void check_globals(const char* address) {
  for (int index = 0; index < global_count; ++index) {
    const Global* one = globals[index];
    if (address >= one->start + one->size && address < one->start + one->size_with_gap)
      UNDEFINED(last_line, "uses an index that is past the end of `%.60s`.", one->name);
  }
}

// The stack has no gaps. So an access counts only if it is in a caller's frame, in no variable, and just
// after the array that a pointer of this call points into, with no other pointer of this call to account for
// it.
static void check_stack(const char* address) {
  enum { size_of_an_unknown = 512 };
  const Call* call = &calls[top];
  if (top < 2 || top >= calls_watched || address < base_of(call) || address >= base_of(calls + 1)) return;
  if (extent(address) > 0) return;
  const Slot* passed = NULL;
  frame_base = base_of(call);
  for (long index = 0; index < call->function->slots; ++index) {
    const Slot* slot = &slots[call->function->first_slot + index];
    const Type* type = &types[slot->type];
    if (!in_scope(call, slot) || (type->kind != 'P' && type->kind != 'R')) continue;
    const char* target = word(address_of(slot), 0);
    if (target > address || target < base_of(call)) continue;
    const long size = extent(target);
    const long item = size_of(&types[type->element]);
    if (size == 0 && address < target + size_of_an_unknown) return;
    if (type->kind == 'P' && size > item && address >= target + size && address < target + size + item)
      passed = slot;
  }
  if (passed) UNDEFINED(last_line, "uses an index that is past the end of `%s`.", passed->name);
}

// An operator[], and where its frame has `this` and the index.
typedef struct {
  Function function;
  long bits;  // Of a bitset; 0 for a vector<bool>.
  long holder, index;
} BitIndexer;

static BitIndexer* indexers;
static long indexer_count;

static void check_bit_index(const BitIndexer* indexer, const char* base) {
  const char* holder = word(base + indexer->holder, 0);
  const long index = (long)word(base + indexer->index, 0);
  const long bits =
      indexer->bits ?: (word(holder, 2) - word(holder, 0)) * 8 + *(const int*)(holder + 3 * sizeof holder);
  if (index < 0 || index >= bits)
    UNDEFINED(last_line, "uses index %ld of a %s of %ld.", index, indexer->bits ? "bitset" : "vector", bits);
}
