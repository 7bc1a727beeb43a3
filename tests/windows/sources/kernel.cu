#include "marks.h"

__global__ void add_one(int* values) { values[threadIdx.x] += 1; }

const char* cuda_marks() {
  add_one<<<1, 1>>>(nullptr);
  return MARKS;
}
