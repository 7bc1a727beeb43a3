#include "gpu/kernel_support.cuh"

namespace minidark {

MINIDARK_KERNEL_FILE("route.cu");

// Copies one source to its place in the joined output.
__global__ void route_kernel(const float* input, int count, float* output) {
  const int cell = thread_cell();
  if (cell < count) output[cell] = input[cell];
}

void launch_route(const float* input, int count, float* output) {
  route_kernel<<<blocks_for(count), kThreadsPerBlock>>>(input, count, output);
  CUDA_DEBUG_CHECK_LAUNCH();
}

}  // namespace minidark
