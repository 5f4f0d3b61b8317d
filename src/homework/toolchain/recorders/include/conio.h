// The console of Turbo C and Windows. Nobody watches the screen, and a wait for a key ends at once.
#pragma once

#include <stdio.h>

static inline int queens_key(void) {
  const int key = getchar();
  clearerr(stdin);
  return key == EOF ? '\r' : key;
}

#define getch() queens_key()
#define getche() queens_key()
#define _getch() queens_key()
#define _getche() queens_key()
#define kbhit() 1
#define _kbhit() 1
#define clrscr() ((void)0)
#define textcolor(colour) ((void)0)
#define textbackground(colour) ((void)0)
#define cprintf printf
