#include "gpu/kernel_support.cuh"

namespace minidark {

MINIDARK_KERNEL_FILE("shortcut.cu");

__global__ void shortcut_kernel(const float* input, const float* other, Activation activation,
                                float* output, int count) {
  const int cell = thread_cell();
  if (cell < count) output[cell] = activate(input[cell] + other[cell], activation);
}

void launch_shortcut(const float* input, const float* other, Activation activation, float* output,
                     int count) {
  shortcut_kernel<<<blocks_for(count), kThreadsPerBlock>>>(input, other, activation, output, count);
  CUDA_DEBUG_CHECK_LAUNCH();
}

}  // namespace minidark
