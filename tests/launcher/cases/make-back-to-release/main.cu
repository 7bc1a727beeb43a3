#include <cstdio>

__global__ void k(int* p) { *p = 1; }

int main() {
#ifdef __CUDACC_DEBUG__
  std::puts("debug");
#else
  std::puts("release");
#endif
}
