// The little of Windows that a console program uses to pause and to colour its output.
#pragma once

#include <stdlib.h>
#include <string.h>

typedef int BOOL;
typedef unsigned short WORD;
typedef unsigned long DWORD;
typedef void* HANDLE;

#define TRUE 1
#define FALSE 0
#define Sleep(milliseconds) ((void)(milliseconds))
#define GetStdHandle(which) ((HANDLE)0)
#define SetConsoleTextAttribute(console, colours) ((void)(console))
#define SetConsoleOutputCP(page) ((void)0)
#define SetConsoleCP(page) ((void)0)
#define SetConsoleTitle(title) ((void)0)
