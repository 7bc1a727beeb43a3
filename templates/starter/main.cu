#include <cstdio>
#include <cuda_debug/check.hpp>
#include <exception>
#include <vector>

__global__ void square(int* values, int count) {
  const int index = static_cast<int>(blockIdx.x * blockDim.x + threadIdx.x);
  if (index >= count) return;
  const int result = index * index;
  values[index] = result;  // In a Debug build, a breakpoint here shows index and result.
}

int main() try {
  constexpr int kCount = 1000;
  constexpr int kThreads = 256;
  constexpr size_t kBytes = kCount * sizeof(int);

  int* on_device = nullptr;
  CUDA_DEBUG_CHECK(cudaMalloc(&on_device, kBytes));
  square<<<(kCount + kThreads - 1) / kThreads, kThreads>>>(on_device, kCount);
  CUDA_DEBUG_CHECK_LAUNCH();

  std::vector<int> values(kCount);
  CUDA_DEBUG_CHECK(cudaMemcpy(values.data(), on_device, kBytes, cudaMemcpyDeviceToHost));
  CUDA_DEBUG_CHECK(cudaFree(on_device));

  std::printf("12 squared is %d\n", values[12]);
  return values[12] == 144 ? 0 : 1;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
