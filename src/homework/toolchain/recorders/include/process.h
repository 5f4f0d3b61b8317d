// Turbo C had exit() here.
#include <stdlib.h>
