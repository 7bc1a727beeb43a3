#include "marks.h"

const char* layers_marks() { return MARKS; }
