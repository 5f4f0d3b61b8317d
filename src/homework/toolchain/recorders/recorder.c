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
#include <unistd.h>
#include <unwind.h>

#include "arrays.h"
#include "heap.h"
#include "libstdcxx.h"
#include "pauses.h"

#ifndef HAS_ENGINE
#define HAS_ENGINE false  // Whether the program holds an engine from <random>.
#endif

static int* line_at;  // For each address from first_address; 0 outside the user's file.
static long first_address, last_address;
static volatile bool probing;
static sigjmp_buf bad_pointer;

static bool try_to_encode(const Type* type, const char* at) {
  if (sigsetjmp(bad_pointer, 0) != 0) return probing = false;
  probing = true;
  encode(type, at, 0);
  probing = false;
  return true;
}

static void tell_streams(void) {
  static long printed;
  static bool input_begun, input_ended;
  const long output = lseek(STDOUT_FILENO, 0, SEEK_CUR);
  if (output > printed) TELL("o %ld\n", printed = output);
  if (!input_begun && lseek(STDIN_FILENO, 0, SEEK_CUR) > 0) input_begun = true, TELL("p %ld\n", printed);
  if (!input_ended && feof_unlocked(stdin)) input_ended = true, TELL("i\n");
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
  if (!on || call->result[0] || at < call->function->low || at >= call->function->high) return;
  const bool is_step = line != call->line || at < call->at || (at == call->at && !stored);
  call->at = at;
  if (is_step) tell_line(line);
}

static Function* function_at(const void* address) {
  if (line_of((long)address) == 0) return NULL;
  for (long index = 1; index < function_count; ++index)
    if (functions[index].low == (long)address) return &functions[index];
  return NULL;
}

// A function's base is the first frame address that lies above its frame pointer.
static _Unwind_Reason_Code find_base(struct _Unwind_Context* context, void* call) {
  const long offset = (long)_Unwind_GetCFA(context) - (long)((Call*)call)->pointer;
  if (offset > 0) ((Function*)((Call*)call)->function)->base_offset = offset;
  return offset > 0 ? _URC_END_OF_STACK : _URC_NO_REASON;
}

static _Unwind_Reason_Code find_line(struct _Unwind_Context* context, void* line) {
  *(long*)line = line_of((long)_Unwind_GetIP(context) - 1);
  return *(long*)line ? _URC_END_OF_STACK : _URC_NO_REASON;
}

// The library's own check, as of an index into a vector.
void failed_check(const char* file, int at, const char* function,
                  const char* condition) __asm__("_ZSt21__glibcxx_assert_failPKciS0_S0_");
void failed_check(const char* file, int at, const char* function, const char* condition) {
  (void)at;
  long line = 0;
  _Unwind_Backtrace(find_line, &line);
  broke_library_rule(line, file, strstr(function, "operator[]"), condition);
}

// NOLINTBEGIN(bugprone-signal-handler): the program is about to end, and this is its last word.
static void end_the_run(void) {
  fflush_unlocked(stdout);
  _exit(1);
}

static void on_signal(int number, siginfo_t* about, void* context) {
  (void)context;
  if (probing) siglongjmp(bad_pointer, 1);
  const bool overflow = number == SIGSEGV && top == most_calls;
  (void)about;
  static bool has_unwound;  // A spoilt stack brings us here again.
  if (!has_unwound) {
    has_unwound = true;
    long line = 0;
    _Unwind_Backtrace(find_line, &line);
    if (line > 0) last_line = line;
  }
  TELL("e crashed %ld \"%s\"\n", last_line,
       overflow           ? "Stack overflow"
       : number == SIGFPE ? "Division by zero"
                          : strsignal(number));
  end_the_run();
}
// NOLINTEND(bugprone-signal-handler)

// NOLINTBEGIN(bugprone-unchecked-string-to-number-conversion): the layout is our own.
static void read_lines(FILE* layout) {
  indexers = read_table(layout, &indexer_count, sizeof *indexers);
  for (BitIndexer* one = indexers; one < indexers + indexer_count; ++one) {
    one->function.low = read_number(layout), one->bits = read_number(layout);
    one->holder = read_number(layout), one->index = read_number(layout);
  }
  long count = 0;
  first_address = read_number(layout);
  line_at = read_table(layout, &count, sizeof *line_at);
  last_address = first_address + count;
  for (long from = 0, to = 0, line = 0; fscanf(layout, "%ld%ld%ld", &from, &to, &line) == 3;)
    while (from < to) line_at[from++ - first_address] = (int)line;
}

__attribute__((constructor(101))) static void begin(void) {
  const int file = open(getenv("QUEENS_EVENTS"), O_RDWR);
  room = lseek(file, 0, SEEK_END);
  // A mapped file, so that what is written outlasts a crash or a kill.
  events = mmap(NULL, (size_t)room, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
  close(file);
  steps_left = atol(getenv("QUEENS_STEPS"));
  deadline = (clock_t)(atof(getenv("QUEENS_SECONDS")) * CLOCKS_PER_SEC);
  steps_left > 0 ? setvbuf(stdout, NULL, _IONBF, 0) : print_by_lines();

  static char spare_stack[1 << 16];
  sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = sizeof spare_stack}, NULL);
  const struct sigaction action = {.sa_sigaction = on_signal,
                                   .sa_flags = SA_ONSTACK | SA_NODEFER | SA_SIGINFO};
  const int fatal[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT};
  for (size_t index = 0; index < sizeof fatal / sizeof *fatal; ++index)
    sigaction(fatal[index], &action, NULL);

  FILE* layout = fopen(getenv("QUEENS_LAYOUT"), "r");
  const bool has_layout = layout && read_layout(layout);
  if (has_layout) read_lines(layout);
  if (layout) fclose(layout);
  on = has_layout && steps_left > 0;
  if (on) open_heap();
  if (!on) TELL("s\n");
  if (HAS_ENGINE) TELL("x\n");
}
// NOLINTEND(bugprone-unchecked-string-to-number-conversion)

// NOLINTBEGIN(bugprone-reserved-identifier, bugprone-macro-parentheses): the names are GCC's and the
// linker's.
#define CALLERS_FRAME (*(const char**)__builtin_frame_address(0))

void __cyg_profile_func_enter(void* address, void* site) {
  arrive(site);
  for (BitIndexer* indexer = indexers; on && indexer < indexers + indexer_count; ++indexer) {
    if (indexer->function.low != (long)address) continue;
    static Call call;
    call.function = &indexer->function, call.pointer = CALLERS_FRAME;
    if (!indexer->function.base_offset) _Unwind_Backtrace(find_base, &call);
    check_bit_index(indexer, base_of(&call));
  }
  Function* function = on ? function_at(address) : NULL;
  if (!function) return;
  calls[++top] = (Call){function, CALLERS_FRAME, (long)__builtin_return_address(0), function->line, "", {0}};
  if (!function->base_offset) _Unwind_Backtrace(find_base, &calls[top]);
  tell_call();
}

void __cyg_profile_func_exit(void* address, void* site) {
  (void)site;
  if (on && calls[top].function->low == (long)address) tell_return();
}

// The first and the last block of a function run outside its entry and exit hooks, hence the test of the
// frame.
static void on_reading(void) {
  if (!on || CALLERS_FRAME == calls[top].pointer) arrive(__builtin_return_address(0));
}

static void access_at(const char* address, const char* frame, const void* after_call) {
  const bool is_own = on && frame == calls[top].pointer;
  if (!on || is_own) arrive(after_call);
  check_heap(address);
  if (is_own) check_globals(address), check_stack(address);
}

static void on_loading(const char* address) {
  access_at(address, CALLERS_FRAME, __builtin_return_address(0));
}

static void on_storing(const char* address) {
  access_at(address, CALLERS_FRAME, __builtin_return_address(0));
  stored = true;
}

static void ignore(void) {}

void* __real__Znam(size_t size) __attribute__((weak));  // new[]
void* __wrap__Znam(size_t size) { return allocated(__real__Znam(size), size); }

#define HOOK(name, target) __typeof__(target) name __attribute__((alias(#target)));
#define COMPARISON(size) HOOK(__sanitizer_cov_trace_cmp##size, on_reading)
#define ACCESS(size) \
  HOOK(__asan_load##size##_noabort, on_loading) HOOK(__asan_store##size##_noabort, on_storing)
#define WIDTH(size) ACCESS(size) COMPARISON(size) HOOK(__sanitizer_cov_trace_const_cmp##size, on_reading)

// clang-format off
WIDTH(1) WIDTH(2) WIDTH(4) WIDTH(8) ACCESS(16) ACCESS(N) COMPARISON(f) COMPARISON(d)
HOOK(__sanitizer_cov_trace_pc, on_reading) HOOK(__sanitizer_cov_trace_switch, on_reading)
HOOK(__asan_unregister_globals, ignore) HOOK(__asan_handle_no_return, ignore) HOOK(__asan_before_dynamic_init, ignore) HOOK(__asan_after_dynamic_init, ignore)
    // clang-format on

    // NOLINTEND(bugprone-reserved-identifier, bugprone-macro-parentheses)
