#include "gpu/kernel_support.cuh"

namespace minidark {

MINIDARK_KERNEL_FILE("upsample.cu");

__global__ void upsample_kernel(const float* input, Shape in, int stride, float* output,
                                Shape out) {
  const int cell = thread_cell();
  const Position at = position_of(cell, out);
  if (at.channel >= out.channels) return;
  const int source = (at.channel * in.height + at.y / stride) * in.width + at.x / stride;
  output[cell] = input[source];
}

void launch_upsample(const float* input, Shape in, int stride, float* output, Shape out) {
  upsample_kernel<<<blocks_for(elements(out)), kThreadsPerBlock>>>(input, in, stride, output, out);
  CUDA_DEBUG_CHECK_LAUNCH();
}

}  // namespace minidark
