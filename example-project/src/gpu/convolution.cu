#include "gpu/kernel_support.cuh"

namespace minidark {

MINIDARK_KERNEL_FILE("convolution.cu");

__global__ void convolution_kernel(const float* input, Shape in, Window window, Filters filters,
                                   float* output, Shape out) {
  const int cell = thread_cell();
  const Position at = position_of(cell, out);
  if (at.channel >= out.channels) return;
  const int top = at.y * window.stride - window.padding;
  const int left = at.x * window.stride - window.padding;
  const float* weight = filters.weights + at.channel * in.channels * window.size * window.size;
  float sum = filters.biases[at.channel];
  for (int channel = 0; channel < in.channels; ++channel) {
    for (int y = top; y < top + window.size; ++y) {
      for (int x = left; x < left + window.size; ++x, ++weight) {
        if (y < 0 || y >= in.height || x < 0 || x >= in.width) continue;
        sum += *weight * input[(channel * in.height + y) * in.width + x];
      }
    }
  }
  output[cell] = activate(sum, filters.activation);
}

void launch_convolution(const float* input, Shape in, Window window, Filters filters, float* output,
                        Shape out) {
  convolution_kernel<<<blocks_for(elements(out)), kThreadsPerBlock>>>(input, in, window, filters,
                                                                      output, out);
  CUDA_DEBUG_CHECK_LAUNCH();
}

}  // namespace minidark
