// Nobody watches, so there is no screen to clear and no reason to pause. A long sleep is left as it is.
#pragma once

#include <string.h>
#include <strings.h>
#include <time.h>

// NOLINTBEGIN(bugprone-reserved-identifier): the names are the linker's.
enum { longest_pause = 5 };
int __real_system(const char* command);
int __real_nanosleep(const struct timespec* time, struct timespec* left);

int __wrap_system(const char* command) {
  const char* const for_show[] = {"pause", "cls", "clear", "color", "title", "chcp", "read"};
  for (size_t index = 0; command && index < sizeof for_show / sizeof *for_show; ++index)
    if (strncasecmp(command, for_show[index], strlen(for_show[index])) == 0) return 0;
  return __real_system(command);
}

int __wrap_nanosleep(const struct timespec* time, struct timespec* left) {
  return time->tv_sec > longest_pause ? __real_nanosleep(time, left) : 0;
}
unsigned __wrap_sleep(unsigned seconds) {
  return (unsigned)__wrap_nanosleep(&(struct timespec){.tv_sec = seconds}, NULL);
}
int __wrap_usleep(unsigned microseconds) { return (int)__wrap_sleep(microseconds / 1000000); }
// NOLINTEND(bugprone-reserved-identifier)
