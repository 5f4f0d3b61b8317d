// What an online judge puts before an answer.
#pragma once

#include "usual.h"
#ifdef __cplusplus
#include <bits/stdc++.h>
using namespace std;
#endif
