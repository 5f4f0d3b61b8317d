// The functions that include/queens/hooks.h declares, and the handlers for undefined behaviour. Like steps.h,
// it uses only standard C.
#pragma once

#include <stdlib.h>

#include "steps.h"

// The recorder that includes this file defines this. The last event has been told.
static void end_the_run(void);

// The message follows the words "Line 7".
#define UNDEFINED(line, ...) \
  (TELL("e undefined %ld \"", (long)(line)), TELL(__VA_ARGS__), TELL("\"\n"), end_the_run())

long long queens_returns(int line, long long value, int is_truth) {
  Call* call = &calls[top];
  if (!on || top == 0) return value;
  if (call->line != line) tell_line(line);
  if (is_truth) {
    snprintf(call->result, sizeof call->result, " %s", value ? "true" : "false");
  } else {
    snprintf(call->result, sizeof call->result, " %lld", value);
  }
  return value;
}

void queens_no_return(int line, const char* function) {
  if (on && top > 0) tell_line(line);
  UNDEFINED(line, "is the end of `%s`, which got there without returning a value.", function);
}

// A check of the C++ library's own has failed, in its header `file`.
static void broke_library_rule(long line, const char* file, bool is_index, const char* condition) {
  const char* holder = strstr(file, "vector")   ? "a vector"
                       : strstr(file, "string") ? "a string"
                       : strstr(file, "array")  ? "an array"
                       : strstr(file, "stack")  ? "a stack"
                                                : "a container";
  if (is_index) UNDEFINED(line, "uses an index that is outside %s: too large, or below 0.", holder);
  if (strstr(condition, "empty")) UNDEFINED(line, "asks for an item of %s that is empty.", holder);
  UNDEFINED(line, "breaks a rule of the standard library, which requires %.100s.", condition);
}

// NOLINTBEGIN(bugprone-reserved-identifier): the name and the data are those of -fsanitize=bounds.
typedef struct {
  uint16_t kind, signed_and_width;
  char name[];  // 'int [8]', or 'int [*]' if the length is not a constant.
} CheckedType;

typedef struct {
  const char* file;
  uint32_t line, column;
  const CheckedType *array, *index;
} CheckedIndex;

void __ubsan_handle_out_of_bounds(const CheckedIndex* at, uintptr_t raw) {
  const bool is_narrow = at->index->signed_and_width >> 1 <= 5;
  const bool fits = is_narrow || sizeof raw >= sizeof(int64_t);
  const long long index = is_narrow ? (int32_t)raw : fits ? (int64_t)raw : *(const int64_t*)raw;  // NOLINT
  const char* bracket = strchr(at->array->name, '[');
  const long places = bracket ? strtol(bracket + 1, NULL, 10) : 0;
  if (index < 0) UNDEFINED(at->line, "uses index %lld of an array, whose first index is 0.", index);
  if (places == 0) UNDEFINED(at->line, "uses index %lld, which is past the end of its array.", index);
  UNDEFINED(at->line, "uses index %lld of an array of %ld, whose last index is %ld.", index, places,
            places - 1);
}
// NOLINTEND(bugprone-reserved-identifier)

int queens_size(const char* digits) { return (int)strtol(digits, NULL, 10); }

void queens_calling(const char* function, int size) { TELL("k %d %s\n", size, function); }

void queens_mark(void) {
  on = false;
  putchar('\x1E');
  fflush(stdout);
}

void queens_show_text(const char* piece) { fputs(piece, stdout); }

void queens_show_number(long long value, int is_truth) {
  if (is_truth) {
    fputs(value ? "true" : "false", stdout);
  } else {
    printf("%lld", value);
  }
}

void queens_show_boards(char*** boards, int count, int size) {
  putchar('[');
  for (int board = 0; board < count; ++board) {
    for (int row = 0; row < size; ++row)
      printf("%s\"%.*s\"", row > 0 ? ", " : board > 0 ? ", [" : "[", size, boards[board][row]);
    putchar(']');
  }
  putchar(']');
}
