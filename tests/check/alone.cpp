// Built without exceptions, and linked to no CUDA library.
#include <csignal>
#include <cuda_debug/check.hpp>

#if __has_include(<cublas_v2.h>)
#include <cublas_v2.h>

int main() {
  // CTest would count the abort as a crash.
  std::signal(SIGABRT, [](int /*signal*/) { std::_Exit(0); });
  CUDA_DEBUG_CHECK(CUBLAS_STATUS_SUCCESS);
  CUDA_DEBUG_CHECK(CUBLAS_STATUS_ALLOC_FAILED);
  std::puts("went on");
}
#else
int main() {
  std::puts("Skipped: this toolkit has no cuBLAS");
  return 77;
}
#endif
