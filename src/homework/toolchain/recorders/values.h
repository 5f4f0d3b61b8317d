// Writes the memory of a C or C++ program as JSON, going by the layout that src/homework/toolchain/layout.cpp
// describes.
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

enum { most_items = 160, most_containers = 33, most_text = 1 << 15 };

typedef struct {
  char kind;
  long size, element, count;
  long bound;  // If not 0, where in the frame the last index of a variable-length array is kept.
  long first_field, fields;
} Type;

// A variable, or a field of a struct.
typedef struct {
  char name[64];
  char place;  // At an 'a'ddress, in the 'f'rame, or 'b'ehind a pointer in the frame.
  long type, offset, low, high, line;
} Slot;

static Type* types;
static Slot* slots;
static char text[most_text + 256];
static long length;
static const char* frame_base;

// How many bytes of some variable or allocation lie from here on; 0 if that is unknown.
static long extent(const char* address);
static void encode(const Type* type, const char* at, int depth);
// Each C++ library lays out its strings and containers in its own way.
static void put_container(const Type* type, const char* at, int depth);

static void put(const char* piece) {
  while (*piece && length < most_text) text[length++] = *piece++;
}

static void put_number(long long number) {
  char digits[24] = {0};
  char* first = digits + 23;
  unsigned long long rest = number < 0 ? -(unsigned long long)number : (unsigned long long)number;
  do *--first = (char)('0' + rest % 10);
  while ((rest /= 10) != 0);
  if (number < 0) *--first = '-';
  put(first);
}

static void put_string(const char* letters, long count) {
  put("\"");
  for (long index = 0; index < count && index < most_items && length < most_text; ++index) {
    const unsigned char letter = (unsigned char)letters[index];
    if (letter >= ' ' && letter < 127 && letter != '"' && letter != '\\') {
      text[length++] = (char)letter;
    } else {
      const char escape[] = {
          '\\', 'u', '0', '0', "0123456789abcdef"[letter / 16], "0123456789abcdef"[letter % 16], 0};
      put(escape);
    }
  }
  put("\"");
}

static void separate(void) {
  if (text[length - 1] != '[' && text[length - 1] != '{') put(",");
}

static const char* word(const char* at, long index) { return ((const char* const*)at)[index]; }

static long long number_at(const char* at, long size, bool is_signed) {
  if (size == 1) return is_signed ? (long long)*(const int8_t*)at : *(const uint8_t*)at;
  if (size == 2) return is_signed ? (long long)*(const int16_t*)at : *(const uint16_t*)at;
  if (size == 4) return is_signed ? (long long)*(const int32_t*)at : *(const uint32_t*)at;
  return *(const int64_t*)at;
}

static long count_of(const Type* array) {
  return array->bound ? *(const long*)(frame_base + array->bound) + 1 : array->count;
}

static long size_of(const Type* type) {
  return type->kind == 'A' ? count_of(type) * size_of(&types[type->element]) : type->size;
}

static void put_item(const Type* element, const char* at, int depth) {
  separate();
  encode(element, at, depth + 1);
}

static void put_array(const Type* element, const char* at, long count, int depth) {
  const long most = depth == 0 && strchr("iubc", element->kind) ? most_items : most_containers;
  if (count > most) count = most;
  if (element->kind == 'c') {
    put_string(at, count);
    return;
  }
  put("[");
  for (long index = 0; index < count; ++index) put_item(element, at + index * size_of(element), depth);
  put("]");
}

static void put_bits(const char* bytes, long count) {
  for (long bit = 0; bit < count && bit < most_items; ++bit) {
    separate();
    put(bytes[bit / 8] >> bit % 8 & 1 ? "true" : "false");
  }
}

static void put_pointed(const Type* element, const char* target, int depth) {
  const long size = size_of(element);
  const long count = target && size > 0 ? extent(target) / size : 0;
  if (!target) {
    put("null");
  } else if (count > 1 || (count == 1 && element->kind == 'A')) {
    put_array(element, target, count, depth);
  } else if (count == 1 || element->kind == 'O') {
    encode(element, target, depth + 1);
  } else {
    put("{\"?\":\"pointer\"}");
  }
}

static void encode(const Type* type, const char* at, int depth) {
  const Type* element = &types[type->element];
  switch (depth > 5 || length >= most_text ? '?' : type->kind) {
    case 'i':
    case 'u': put_number(number_at(at, type->size, type->kind == 'i')); break;
    case 'b': put(*at ? "true" : "false"); break;
    case 'c': put_string(at, 1); break;
    case 'A': put_array(element, at, count_of(type), depth); break;
    case 'V': put_array(element, word(at, 0), (word(at, 1) - word(at, 0)) / element->size, depth); break;
    case 'R': encode(element, word(at, 0), depth); break;
    case 'P': put_pointed(element, word(at, 0), depth); break;
    case 'S':
    case 'B':
    case 'D':
    case 'L':
    case 'T': put_container(type, at, depth); break;
    case 'O':
      put("{");
      for (const Slot* field = slots + type->first_field; field < slots + type->first_field + type->fields;
           ++field) {
        separate();
        put_string(field->name, (long)strlen(field->name));
        put(":");
        encode(&types[field->type], at + field->offset, depth + 1);
      }
      put("}");
      break;
    default: put("{\"?\":\"\"}");
  }
}
