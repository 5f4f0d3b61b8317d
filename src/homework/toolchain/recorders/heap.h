// The heap of a program that is being recorded. Blocks stand apart and are never used again, so an access
// just outside one, or after it was freed, shows; and a freed board keeps its queens. It replaces glibc's
// functions, which `new` also calls, and falls back on them when it is full.
#pragma once

#include <sys/mman.h>

#include "checks.h"

enum { heap_size = 32 << 20, largest_block = 1 << 20, gap = 64 };
enum { between_blocks, in_use, freed };

static char* heap;    // Null unless the run is recorded.
static char* states;  // One for each of its bytes.
static size_t heap_used = gap;

static void open_heap(void) {
  char* both = mmap(NULL, 2L * heap_size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (both != MAP_FAILED) heap = both, states = both + heap_size;
}

static char* state_of(const void* address) {
  const uintptr_t offset = (uintptr_t)address - (uintptr_t)heap;
  return heap && offset < heap_size ? states + offset : NULL;
}

static void check_heap(const void* address) {
  const char* state = state_of(address);
  if (!state || *state == in_use) return;
  if (*state == freed) UNDEFINED(last_line, "uses memory that has already been freed.");
  UNDEFINED(last_line, "goes outside the memory that was allocated: an index is too large, or below 0.");
}

static void* own_block(size_t size) {
  if (!on || !heap || size > largest_block || heap_used + size + 2L * gap > heap_size) return NULL;
  char* block = heap + heap_used;
  memset(state_of(block), in_use, size);
  heap_used += (size + 2L * gap - 1) / gap * gap;
  return block;
}

static size_t size_of_block(const void* block) {
  size_t size = 0;
  while (state_of(block)[size] == in_use) ++size;
  return size;
}

// A program that does not check for null would crash, but the limit is ours. No machine has a terabyte to
// give.
static void* unless_refused(void* block, size_t size) {
  if (block || size == 0 || (uint64_t)size >> 40 || !events) return block;
  TELL("e out-of-memory %ld \"\"\n", last_line);
  end_the_run();
  return NULL;
}

// NOLINTBEGIN(bugprone-reserved-identifier, readability-inconsistent-declaration-parameter-name): glibc's
// names.
void* __libc_malloc(size_t size);
void* __libc_calloc(size_t count, size_t size);
void* __libc_realloc(void* block, size_t size);
void __libc_free(void* block);

void* malloc(size_t size) { return own_block(size) ?: unless_refused(__libc_malloc(size), size); }

void* calloc(size_t count, size_t size) {
  const bool is_small = count <= largest_block && size <= largest_block;
  return (is_small ? own_block(count * size) : NULL)
             ?: unless_refused(__libc_calloc(count, size), count * size);
}

void free(void* block) {
  char* state = state_of(block);
  if (!state) {
    __libc_free(block);
    return;
  }
  if (*state == freed) UNDEFINED(last_line, "frees memory that has already been freed.");
  memset(state, freed, size_of_block(block));
}

void* realloc(void* block, size_t size) {
  if (block && !state_of(block)) return unless_refused(__libc_realloc(block, size), size);
  void* moved = malloc(size);
  if (!block || !moved) return moved;
  const size_t old_size = size_of_block(block);
  memcpy(moved, block, old_size < size ? old_size : size);
  free(block);
  return moved;
}
// NOLINTEND(bugprone-reserved-identifier, readability-inconsistent-declaration-parameter-name)
