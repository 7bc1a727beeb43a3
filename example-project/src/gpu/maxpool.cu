#include <cfloat>

#include "gpu/kernel_support.cuh"

namespace minidark {

MINIDARK_KERNEL_FILE("maxpool.cu");

__global__ void maxpool_kernel(const float* input, Shape in, Window window, float* output,
                               Shape out) {
  const int cell = thread_cell();
  const Position at = position_of(cell, out);
  if (at.channel >= out.channels) return;
  const int top = at.y * window.stride - window.padding;
  const int left = at.x * window.stride - window.padding;
  float best = -FLT_MAX;
  for (int y = max(top, 0); y < min(top + window.size, in.height); ++y) {
    for (int x = max(left, 0); x < min(left + window.size, in.width); ++x) {
      best = fmaxf(best, input[(at.channel * in.height + y) * in.width + x]);
    }
  }
  output[cell] = best;
}

void launch_maxpool(const float* input, Shape in, Window window, float* output, Shape out) {
  maxpool_kernel<<<blocks_for(elements(out)), kThreadsPerBlock>>>(input, in, window, output, out);
  CUDA_DEBUG_CHECK_LAUNCH();
}

}  // namespace minidark
