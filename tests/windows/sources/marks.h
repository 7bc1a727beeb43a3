// Leaves in each object a mark of the macros that its compiler saw.
#pragma once
#include <stdio.h>

#ifdef _CRTDBG_MAP_ALLOC
#define MARKS "saw _CRTDBG_MAP_ALLOC"
#else
#define MARKS "saw nothing"
#endif
