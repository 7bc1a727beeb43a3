#include "marks.h"

__declspec(dllexport) const char* plugin_marks() { return MARKS; }
