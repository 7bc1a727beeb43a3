#include "gpu/kernel_support.cuh"

namespace minidark {

MINIDARK_KERNEL_FILE("im2col.cu");

// Writes one channel for each weight of a filter: the input cell that the weight meets at each
// output position. A convolution is then one matrix product.
__global__ void im2col_kernel(const float* input, Shape in, Window window, float* columns,
                              Shape unrolled) {
  const int cell = thread_cell();
  const Position at = position_of(cell, unrolled);
  if (at.channel >= unrolled.channels) return;
  const Position tap = position_of(at.channel, Shape{in.channels, window.size, window.size});
  const int y = at.y * window.stride - window.padding + tap.y;
  const int x = at.x * window.stride - window.padding + tap.x;
  const bool inside = y >= 0 && y < in.height && x >= 0 && x < in.width;
  columns[cell] = inside ? input[(tap.channel * in.height + y) * in.width + x] : 0.0F;
}

void launch_im2col(const float* input, Shape in, Window window, float* columns, Shape out) {
  const Shape unrolled{in.channels * window.size * window.size, out.height, out.width};
  im2col_kernel<<<blocks_for(elements(unrolled)), kThreadsPerBlock>>>(input, in, window, columns,
                                                                      unrolled);
  CUDA_DEBUG_CHECK_LAUNCH();
}

}  // namespace minidark
