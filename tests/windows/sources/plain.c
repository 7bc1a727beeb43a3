#include "marks.h"

const char* c_marks(void) { return MARKS; }
