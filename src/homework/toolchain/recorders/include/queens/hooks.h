// Comes before each file of a C or C++ program. It includes nothing, so that it takes no name from the
// program. src/homework/recording/source/native.cpp adds the calls, and checks.h has the functions.
#pragma once
#pragma GCC system_header

// What Visual Studio's users write.
#define scanf_s scanf
#define fscanf_s fscanf
#define sscanf_s sscanf
#define printf_s printf
#define fprintf_s fprintf
#define __int64 long long
// Competitors read from a file unless this is defined.
#define ONLINE_JUDGE 1

#ifdef __cplusplus
extern "C" {
#endif
long long queens_returns(int line, long long value, int is_truth);
void queens_no_return(int line, const char* function);
int queens_size(const char* digits);
void queens_calling(const char* function, int size);
void queens_mark(void);
void queens_show_text(const char* text);
void queens_show_number(long long value, int is_truth);
void queens_show_boards(char*** boards, int count, int size);
#ifdef __cplusplus
}

// Prints what a solver returns. Overloads that take an int as their last argument are tried before the
// others.
struct queens_shower {
  template <class T>
  static void show(const T&, ...) {}

  static void show(bool value, int) { queens_show_number(value, 1); }
  static void show(char value, int) {
    const char text[] = {'"', value, '"', 0};
    queens_show_text(text);
  }

  template <class T>
  static auto show(const T& value, int) -> decltype(void(value % 2)) {
    queens_show_number(value, 0);
  }

  template <class T>
  static auto show(const T& text, int) -> decltype(void(text.c_str())) {
    queens_show_text("\""), queens_show_text(text.c_str()), queens_show_text("\"");
  }

  template <class T>
  static auto show(const T& pair, int) -> decltype(void(pair.second)) {
    queens_show_text("("), show(pair.first, 0), queens_show_text(", "), show(pair.second, 0),
        queens_show_text(")");
  }

  template <class T>
  static auto show(const T& optional, int) -> decltype(void(optional.has_value())) {
    optional.has_value() ? show(*optional, 0) : show(false, 0);
  }

  template <class T>
  static auto show(const T& items, long) -> decltype(void(items.begin())) {
    const char* separator = "";
    queens_show_text("[");
    for (const auto& item : items) queens_show_text(separator), show(item, 0), separator = ", ";
    queens_show_text("]");
  }
};
#define queens_show queens_shower::show
#endif
