// Visual Studio makes this header for a new project, and students seldom hand it in.
#pragma once

#include <stdio.h>
