#include <cuda_fp16.h>

#include "gpu/kernel_support.cuh"

namespace minidark {

MINIDARK_KERNEL_FILE("half.cu");

__global__ void to_half_kernel(const float* input, __half* halves, int count) {
  const int cell = thread_cell();
  if (cell < count) halves[cell] = __float2half(input[cell]);
}

__global__ void from_half_kernel(const __half* halves, float* output, int count) {
  const int cell = thread_cell();
  if (cell < count) output[cell] = __half2float(halves[cell]);
}

void launch_to_half(const float* input, void* halves, int count) {
  to_half_kernel<<<blocks_for(count), kThreadsPerBlock>>>(input, static_cast<__half*>(halves),
                                                          count);
  CUDA_DEBUG_CHECK_LAUNCH();
}

void launch_from_half(const void* halves, float* output, int count) {
  from_half_kernel<<<blocks_for(count), kThreadsPerBlock>>>(static_cast<const __half*>(halves),
                                                            output, count);
  CUDA_DEBUG_CHECK_LAUNCH();
}

}  // namespace minidark
