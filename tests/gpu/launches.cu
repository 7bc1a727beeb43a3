#include <cuda_debug/check.hpp>

#include "launches.hpp"

__global__ void store(int* cell) { *cell = 1; }

void launch_store(int* cell, int threads) {
  store<<<1, threads>>>(cell);
  CUDA_DEBUG_CHECK_LAUNCH();
}

void launch_store_on(cudaStream_t stream, int* cell) {
  store<<<1, 1, 0, stream>>>(cell);
  CUDA_DEBUG_CHECK_LAUNCH_ON(stream);
}
