// The later name of stdafx.h.
#include "stdafx.h"
