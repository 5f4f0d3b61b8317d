// Turbo C++ had no namespaces.
#pragma once

#include <iostream>
using namespace std;
