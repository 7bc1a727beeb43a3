#include "marks.h"

const char* cuda_marks();
const char* layers_marks();
extern "C" const char* c_marks();

int main() { return printf("%s %s %s %s\n", MARKS, cuda_marks(), layers_marks(), c_marks()); }
