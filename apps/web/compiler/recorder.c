// Linked into a C or C++ program in the browser. src/programs/clang/instrument.ts makes the program call the
// functions named queens_*, and src/programs/native.ts is the host.
#include <stdarg.h>
#include <stdlib.h>
#include <sys/mman.h>

// This C library's allocator cannot be replaced in part, so the linker puts ours in front of it.
// NOLINTBEGIN(bugprone-reserved-identifier)
#define malloc checked_malloc
#define calloc checked_calloc
#define realloc __wrap_realloc
#define free __wrap_free
#define __real_malloc checked_malloc
#define __real_calloc checked_calloc
void* __libc_malloc(size_t size) __asm__("__real_malloc");
void* __libc_calloc(size_t count, size_t size) __asm__("__real_calloc");
void* __libc_realloc(void* block, size_t size) __asm__("__real_realloc");
void __libc_free(void* block) __asm__("__real_free");
// NOLINTEND(bugprone-reserved-identifier)

#include "heap.h"
#include "libcxx.h"
#include "pauses.h"

#define FROM_HOST(name) __attribute__((import_module("host"), import_name(#name)))
#define FOR_HOST(name) __attribute__((export_name(#name)))

// Calls `encode_value`, and returns false if that traps.
FROM_HOST(tryToEncode) bool host_try_to_encode(const Type* type, const char* at);
FROM_HOST(printed) long host_printed(void);
FROM_HOST(hasRead) bool host_has_read(void);
// Takes the events up to here.
FROM_HOST(deliver) void host_deliver(const char* start, const char* end);
// Ends the program, for one of the reasons below.
FROM_HOST(fail) _Noreturn void host_fail(const char* reason, const char* detail);

enum { room_for_events = 64 << 20, steps_sent_singly = 2000, null_page = 4096 };

// NOLINTBEGIN(bugprone-reserved-identifier): the names are the linker's and the C++ library's.
extern const char queens_layout[], __heap_base[];
extern const bool queens_has_engine;
extern const char __start_queens_globals[] __attribute__((weak));

static long first_site[most_calls + 1];  // Of each call's present step.

FOR_HOST(deliver) void deliver(void) {
  static char all[room_for_events];
  static const char* start = all;
  if (!events) events = all, room = room_for_events;
  host_deliver(start, events);
  start = events;
}

FOR_HOST(line) long line_reached(void) { return last_line; }
FOR_HOST(isDeep) bool is_deep(void) { return top == most_calls; }
FOR_HOST(encode) void encode_value(const Type* type, const char* at) { encode(type, at, 0); }

static bool try_to_encode(const Type* type, const char* at) {
  // A trap leaves the stack pointer where it was. A function with a variable on the stack puts it back.
  const volatile bool is_whole = host_try_to_encode(type, at);
  return is_whole;
}

static void tell_streams(void) {
  static long printed, steps;
  static bool input_begun, input_ended;
  if (host_printed() > printed) TELL("o %ld\n", printed = host_printed());
  if (!input_begun && host_has_read()) input_begun = true, TELL("p %ld\n", printed);
  if (!input_ended && feof(stdin)) input_ended = true, TELL("i\n"), deliver();
  // What has not been sent is lost when the program is stopped.
  if (++steps < steps_sent_singly || steps % 256 == 0) deliver();
}

static void end_the_run(void) {
  fflush(stdout);
  host_fail("told", "");
}

static void after_step(void) {
  if (!on) deliver();
}

// `addresses` will hold where each of the call's variables is.
void queens_enter(long function, const char* addresses) {
  if (!on) return;
  calls[++top] = (Call){&functions[function], addresses, 0, functions[function].line, "", {0}};
  first_site[top] = 0;
  tell_call();
  after_step();
}

// Sites are numbered through a function. A loop within one line makes a step whenever a site comes again.
void queens_line(long site, long line) {
  last_line = line;
  Call* call = &calls[top];
  if (!on || call->result[0]) return;
  const bool is_step = line != call->line || (site >= first_site[top] && site <= call->at);
  if (is_step || site < first_site[top]) first_site[top] = site;
  call->at = site;
  if (!is_step) return;
  tell_line(line);
  after_step();
}

void queens_leave(void) {
  if (!on) return;
  tell_return();
  after_step();
}

// `base` is the pointer that the address was worked out from.
void queens_load(const char* base, const char* address) {
  // WebAssembly has memory at address 0, so a null pointer would not trap.
  if ((uintptr_t)address < null_page) host_fail("memory", "");
  check_heap(address);
  if (!on || address <= base || base >= __heap_base) return;
  const long size = extent(base);
  if (size > 0 && address >= base + size)
    UNDEFINED(last_line, "uses an index that is past the end of its array.");
}

void queens_store(const char* base, const char* address) {
  queens_load(base, address);
  stored = true;
}

void queens_may_store(void) { stored = true; }

// The library is built without exceptions, so nothing can be caught.
void* __cxa_allocate_exception(size_t size) { return malloc(size); }
void __cxa_free_exception(void* exception) { (void)exception; }
void __cxa_throw(void* exception, const char* type_info, void* destructor) {
  (void)exception, (void)destructor;
  host_fail("thrown", word(type_info, 1));
}
void __cxa_rethrow(void) { host_fail("thrown", ""); }

void library_aborts(const char* format, ...) __asm__("_ZNSt3__222__libcpp_verbose_abortEPKcz");
void library_aborts(const char* format, ...) {
  va_list values;
  va_start(values, format);
  vsnprintf(text, most_text, format, values);
  va_end(values);
  char* failed = strstr(text, "failed: ");
  if (!failed) host_fail("library", text);
  *failed = '\0';
  char* rule = failed + strlen("failed: ");
  rule[strcspn(rule, "\n\"\\")] = '\0';
  broke_library_rule(last_line, text, strstr(rule, "out of bounds") || strstr(rule, "out-of-bounds"), rule);
}

void abort(void) { host_fail("aborted", ""); }

// There is no shell.
int system(const char* command) { return command ? -1 : 0; }
// NOLINTEND(bugprone-reserved-identifier)

__attribute__((constructor(101))) static void begin(void) {
  deliver();
  steps_left = strtol(getenv("QUEENS_STEPS"), NULL, 10);
  deadline = clock() + (clock_t)(strtod(getenv("QUEENS_SECONDS"), NULL) * CLOCKS_PER_SEC);
  setvbuf(stdout, NULL, _IONBF, 0);
  FILE* layout = fmemopen((void*)queens_layout, strlen(queens_layout), "r");
  on = read_layout(layout);
  fclose(layout);
  calls[0].pointer = __start_queens_globals;
  open_heap();
  if (queens_has_engine) TELL("x\n");
}
