// Follows the calls and variables of a C or C++ program, and writes the events that docs/debugging.md
// describes. It serves both recorder.c and the site's recorder, so it uses only standard C.
#pragma once

#include <time.h>

#include "values.h"

enum { most_calls = 1500, calls_watched = 40, most_variables = 64, most_blocks = 512, remembered = 1 << 16 };

typedef struct {
  char name[64];
  long low, high, line, first_slot, slots;
  long base_offset;  // From the frame pointer to the base that the layout's offsets count from.
} Function;

typedef struct {
  const Function* function;
  const char* pointer;
  long at, line;
  char result[24];                  // After a space, once `queens_returns` has been given it.
  uint64_t hashes[most_variables];  // Of each variable as last written; 0 if it is out of scope.
} Call;

static Function* functions;  // The first stands for the globals.
static long function_count;
static Call calls[most_calls + 1];
static long top, steps_left, room, numbered, last_line;
static clock_t deadline;
static char* events;  // Where the next one goes, with `room` for more.
static _Thread_local bool on;
static bool stored, has_drawn;
static struct {
  uint64_t hash;
  long number;
} known[remembered];
static struct {
  const char* start;
  long size;
} blocks[most_blocks];

#define TELL(...) (room -= (written = snprintf(events, (size_t)room, __VA_ARGS__)), events += written)
static int written;

// The recorder that includes this file defines these two.
// Returns false if it met a bad pointer.
static bool try_to_encode(const Type* type, const char* at);
// Ends a step with what has been printed and read.
static void tell_streams(void);

// As on a terminal. A write for each character, which a recording needs, makes a program many times slower.
static int print_by_lines(void) {
  static char line[BUFSIZ];
  return setvbuf(stdout, line, _IOLBF, sizeof line);
}

static const char* base_of(const Call* call) { return call->pointer + call->function->base_offset; }

static bool in_scope(const Call* call, const Slot* slot) {
  return call == calls || (call->at >= slot->low && call->at < slot->high && call->line > slot->line);
}

static const char* address_of(const Slot* slot) {
  if (slot->place == 'a') return (const char*)slot->offset;  // NOLINT(performance-no-int-to-ptr)
  return slot->place == 'f' ? frame_base + slot->offset : word(frame_base + slot->offset, 0);
}

static long extent(const char* address) {
  const char* const own_base = frame_base;
  long found = 0;
  for (const Call* call = calls; call <= calls + top && call < calls + calls_watched && !found; ++call) {
    frame_base = base_of(call);
    for (long index = 0; index < call->function->slots && !found; ++index) {
      const Slot* slot = &slots[call->function->first_slot + index];
      if (!in_scope(call, slot) || address < address_of(slot)) continue;
      const long left = size_of(&types[slot->type]) - (address - address_of(slot));
      if (left > 0) found = left;
    }
  }
  frame_base = own_base;
  for (int index = 0; index < most_blocks && !found && blocks[index].size; ++index) {
    const long offset = address - blocks[index].start;
    if (offset >= 0 && offset < blocks[index].size) found = blocks[index].size - offset;
  }
  return found;
}

// Leaves the value's JSON in `text`, and returns its hash.
static uint64_t look_at(const Type* type, const char* at) {
  length = 0;
  if (!try_to_encode(type, at) || length >= most_text) length = 0, put("{\"?\":\"\"}");
  memset(text + length, 0, sizeof(uint64_t));
  uint64_t hash = 1;
  for (uint64_t piece = 0, at = 0; at < (uint64_t)length; at += sizeof piece) {
    memcpy(&piece, text + at, sizeof piece);
    hash = (hash ^ hash >> 29 ^ piece) * 0x9E3779B97F4A7C15U;
  }
  return hash | 1;
}

static void tell_changes(long depth) {
  Call* call = &calls[depth];
  for (long index = 0; index < call->function->slots && index < most_variables && room > 2L * most_text;
       ++index) {
    const Slot* slot = &slots[call->function->first_slot + index];
    const bool visible = in_scope(call, slot);
    frame_base = base_of(call);
    if (visible && !address_of(slot)) continue;  // It has been destroyed, and keeps its last value.
    const uint64_t hash = visible ? look_at(&types[slot->type], address_of(slot)) : 0;
    if (hash == call->hashes[index]) continue;
    call->hashes[index] = hash;
    __typeof__(&known[0]) entry = &known[(hash >> 32) % remembered];
    if (!visible) {
      TELL("v %ld %s\n", depth, slot->name);
    } else if (entry->hash == hash) {
      TELL("v %ld %s #%ld\n", depth, slot->name, entry->number);
    } else {
      if (text[0] == '[' || text[0] == '{') entry->hash = hash, entry->number = numbered++;
      TELL("v %ld %s %s\n", depth, slot->name, text);
    }
  }
}

static void finish_step(void) {
  for (long depth = 0; depth <= top; ++depth) {
    if (depth > 2 && depth < top - calls_watched) depth = top - calls_watched;
    if (stored || depth == 0 || depth == top) tell_changes(depth);
  }
  stored = false;
  tell_streams();
  --steps_left;
  on = steps_left > 0 && top < most_calls && room > 2L * most_text &&
       (steps_left % 1024 || clock() < deadline);
  if (!on) TELL("s\n"), print_by_lines();
}

// The call has been put on top of `calls`.
static void tell_call(void) {
  stored = true;
  TELL("c %ld %s\n", calls[top].line, calls[top].function->name);
  finish_step();
}

static void tell_line(long line) {
  TELL("l %ld\n", calls[top].line = line);
  finish_step();
}

static void tell_return(void) {
  stored = true;
  TELL("r%s\n", calls[top].result);
  finish_step();
  --top;
}

// A pointer does not say how many items it points to, so the sizes of allocations are noted.
static void* allocated(void* start, size_t size) {
  static int next;
  for (int index = 0; on && index < most_blocks && blocks[index].size; ++index) {
    const bool overlaps =
        blocks[index].start < (char*)start + size && (char*)start < blocks[index].start + blocks[index].size;
    if (overlaps) blocks[index].start = NULL, blocks[index].size = -1;
  }
  if (on && start && size) {
    int index = 0;
    while (index < most_blocks && blocks[index].size > 0) ++index;
    if (index == most_blocks) index = most_blocks / 2 + next++ % (most_blocks / 2);
    blocks[index].start = start, blocks[index].size = (long)size;
  }
  return start;
}

// NOLINTBEGIN(bugprone-reserved-identifier, bugprone-macro-parentheses): the names are the linker's.
void* __real_malloc(size_t size);
void* __real_calloc(size_t count, size_t size);
void* __wrap_malloc(size_t size) { return allocated(__real_malloc(size), size); }
void* __wrap_calloc(size_t count, size_t size) { return allocated(__real_calloc(count, size), count * size); }

#define DRAW(type, name)                                 \
  type __real_##name(void);                              \
  type __wrap_##name(void) {                             \
    if (on && !has_drawn) has_drawn = true, TELL("x\n"); \
    return __real_##name();                              \
  }
DRAW(int, rand)
DRAW(long, random)
DRAW(long, lrand48)
DRAW(double, drand48)
// NOLINTEND(bugprone-reserved-identifier, bugprone-macro-parentheses)

// NOLINTBEGIN(bugprone-unchecked-string-to-number-conversion): the layout is our own.
static long read_number(FILE* layout) {
  long number = 0;
  return fscanf(layout, "%ld", &number) == 1 ? number : 0;
}

static void* read_table(FILE* layout, long* count, size_t size) {
  *count = read_number(layout);
  return __real_calloc((size_t)*count + 1, size);
}

static bool read_layout(FILE* layout) {
  long count = 0;
  bool whole = true;
  types = read_table(layout, &count, sizeof *types);
  for (Type* t = types; t < types + count; ++t)
    whole &= fscanf(layout, " %c%ld%ld%ld%ld%ld%ld", &t->kind, &t->size, &t->element, &t->count, &t->bound,
                    &t->first_field, &t->fields) == 7;
  slots = read_table(layout, &count, sizeof *slots);
  for (Slot* s = slots; s < slots + count; ++s)
    whole &= fscanf(layout, "%63s %c%ld%ld%ld%ld%ld", s->name, &s->place, &s->type, &s->offset, &s->low,
                    &s->high, &s->line) == 7;
  functions = read_table(layout, &function_count, sizeof *functions);
  for (Function* f = functions; f < functions + function_count; ++f)
    whole &= fscanf(layout, "%63s%ld%ld%ld%ld%ld", f->name, &f->low, &f->high, &f->line, &f->first_slot,
                    &f->slots) == 6;
  calls[0].function = functions;
  return whole && function_count > 0;
}
// NOLINTEND(bugprone-unchecked-string-to-number-conversion)
