// Linked into a C or C++ program, this writes down what it does, in the events that docs/debugging.md
// describes.
//
// GCC is asked to call a hook at each function, block, comparison and access to memory. Those hooks are meant
// for profilers and sanitizers; here each only says where the program is, which is at almost every line.
#define _GNU_SOURCE  // NOLINT(bugprone-reserved-identifier)
#include <fcntl.h>
#include <setjmp.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <time.h>
#include <unistd.h>
#include <unwind.h>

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
  uint64_t hashes[most_variables];  // Of each variable as last written; 0 if it is out of scope.
} Call;

static Function* functions;  // The first stands for the globals.
static int* line_at;         // For each address from first_address; 0 outside the user's file.
static long function_count, first_address, last_address;
static Call calls[most_calls + 1];
static long top, steps_left, room, printed, numbered, last_line;
static clock_t deadline;
static char* events;  // A mapped file, so that what is written outlasts a crash or a kill.
static _Thread_local bool on;
#ifndef HAS_ENGINE
#define HAS_ENGINE false  // Whether the program holds an engine from <random>.
#endif
static bool stored, input_begun, input_ended, has_drawn;
static volatile bool probing;
static sigjmp_buf bad_pointer;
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

// Leaves the variable's JSON in `text`, and returns its hash.
static uint64_t look_at(const Slot* slot) {
  length = 0;
  probing = true;
  if (sigsetjmp(bad_pointer, 0) == 0) {
    encode(&types[slot->type], address_of(slot), 0);
  } else {
    length = most_text;
  }
  probing = false;
  if (length >= most_text) length = 0, put("{\"?\":\"\"}");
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
    const uint64_t hash = visible ? look_at(slot) : 0;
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
  const long output = lseek(STDOUT_FILENO, 0, SEEK_CUR);
  if (output > printed) TELL("o %ld\n", printed = output);
  if (!input_begun && lseek(STDIN_FILENO, 0, SEEK_CUR) > 0) input_begun = true, TELL("p %ld\n", printed);
  if (!input_ended && feof_unlocked(stdin)) input_ended = true, TELL("i\n");
  --steps_left;
  on = steps_left > 0 && top < most_calls && room > 2L * most_text &&
       (steps_left % 1024 || clock() < deadline);
  if (!on) TELL("s\n");
}

static long line_of(long address) {
  return address >= first_address && address < last_address ? line_at[address - first_address] : 0;
}

static void arrive(const void* after_call) {
  const long at = (long)after_call - 1;
  const long line = line_of(at);
  if (line == 0) return;
  last_line = line;
  Call* call = &calls[top];
  if (!on || at < call->function->low || at >= call->function->high) return;
  const bool is_step = line != call->line || at < call->at || (at == call->at && !stored);
  call->at = at;
  if (!is_step) return;
  call->line = line;
  TELL("l %ld\n", line);
  finish_step();
}

static Function* function_at(const void* address) {
  if (line_of((long)address) == 0) return NULL;
  for (long index = 1; index < function_count; ++index)
    if (functions[index].low == (long)address) return &functions[index];
  return NULL;
}

// A function's base is the first frame address that lies above its frame pointer.
static _Unwind_Reason_Code find_base(struct _Unwind_Context* context, void* function) {
  const long offset = (long)_Unwind_GetCFA(context) - (long)calls[top].pointer;
  if (offset > 0) ((Function*)function)->base_offset = offset;
  return offset > 0 ? _URC_END_OF_STACK : _URC_NO_REASON;
}

// NOLINTBEGIN(bugprone-reserved-identifier, bugprone-macro-parentheses): the names are GCC's and the
// linker's.
#define CALLERS_FRAME (*(const char**)__builtin_frame_address(0))

void __cyg_profile_func_enter(void* address, void* site) {
  arrive(site);
  Function* function = on ? function_at(address) : NULL;
  if (!function) return;
  calls[++top] = (Call){function, CALLERS_FRAME, (long)__builtin_return_address(0), function->line, {0}};
  if (!function->base_offset) _Unwind_Backtrace(find_base, function);
  stored = true;
  TELL("c %ld %s\n", function->line, function->name);
  finish_step();
}

void __cyg_profile_func_exit(void* address, void* site) {
  (void)site;
  if (!on || calls[top].function->low != (long)address) return;
  stored = true;
  TELL("r\n");
  finish_step();
  --top;
}

// The first and the last block of a function run outside its entry and exit hooks, hence the test of the
// frame.
static void on_reading(void) {
  if (!on || CALLERS_FRAME == calls[top].pointer) arrive(__builtin_return_address(0));
}

static void on_storing(void) {
  if (!on || CALLERS_FRAME == calls[top].pointer) arrive(__builtin_return_address(0));
  stored = true;
}

static void ignore(void) {}

#define HOOK(name, target) void name(void) __attribute__((alias(#target)));
#define COMPARISON(size) HOOK(__sanitizer_cov_trace_cmp##size, on_reading)
#define ACCESS(size) \
  HOOK(__asan_load##size##_noabort, on_reading) HOOK(__asan_store##size##_noabort, on_storing)
#define WIDTH(size) ACCESS(size) COMPARISON(size) HOOK(__sanitizer_cov_trace_const_cmp##size, on_reading)
// clang-format off
WIDTH(1) WIDTH(2) WIDTH(4) WIDTH(8) ACCESS(16) ACCESS(N) COMPARISON(f) COMPARISON(d)
HOOK(__sanitizer_cov_trace_pc, on_reading) HOOK(__sanitizer_cov_trace_switch, on_reading)
HOOK(__asan_handle_no_return, ignore) HOOK(__asan_before_dynamic_init, ignore) HOOK(__asan_after_dynamic_init, ignore)
    // clang-format on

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

void* __real_malloc(size_t size);
void* __real_calloc(size_t count, size_t size);
void* __real__Znam(size_t size) __attribute__((weak));  // new[]
void* __wrap_malloc(size_t size) { return allocated(__real_malloc(size), size); }
void* __wrap_calloc(size_t count, size_t size) { return allocated(__real_calloc(count, size), count * size); }
void* __wrap__Znam(size_t size) { return allocated(__real__Znam(size), size); }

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

// NOLINTBEGIN(bugprone-signal-handler): the program is about to end, and this is its last word.
static void on_signal(int number, siginfo_t* about, void* context) {
  (void)context;
  if (probing) siglongjmp(bad_pointer, 1);
  const bool overflow = number == SIGSEGV && top == most_calls;
  (void)about;
  TELL("e crashed %ld \"%s\"\n", last_line, overflow ? "Stack overflow" : strsignal(number));
  _exit(1);
}
// NOLINTEND(bugprone-signal-handler)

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
  first_address = read_number(layout);
  line_at = read_table(layout, &count, sizeof *line_at);
  last_address = first_address + count;
  for (long from = 0, to = 0, line = 0; fscanf(layout, "%ld%ld%ld", &from, &to, &line) == 3;)
    while (from < to) line_at[from++ - first_address] = (int)line;
  calls[0].function = functions;
  return whole && function_count > 0;
}

__attribute__((constructor(101))) static void begin(void) {
  const int file = open(getenv("QUEENS_EVENTS"), O_RDWR);
  room = lseek(file, 0, SEEK_END);
  events = mmap(NULL, (size_t)room, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
  close(file);
  steps_left = atol(getenv("QUEENS_STEPS"));
  deadline = (clock_t)(atof(getenv("QUEENS_SECONDS")) * CLOCKS_PER_SEC);
  setvbuf(stdout, NULL, _IONBF, 0);

  static char spare_stack[1 << 16];
  sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = sizeof spare_stack}, NULL);
  const struct sigaction action = {.sa_sigaction = on_signal,
                                   .sa_flags = SA_ONSTACK | SA_NODEFER | SA_SIGINFO};
  const int fatal[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT};
  for (size_t index = 0; index < sizeof fatal / sizeof *fatal; ++index)
    sigaction(fatal[index], &action, NULL);

  FILE* layout = fopen(getenv("QUEENS_LAYOUT"), "r");
  on = layout && read_layout(layout);
  if (layout) fclose(layout);
  if (!on) TELL("s\n");
  if (HAS_ENGINE) TELL("x\n");
}
// NOLINTEND(bugprone-unchecked-string-to-number-conversion)
