#include "gpu/kernel_support.cuh"

namespace minidark {

MINIDARK_KERNEL_FILE("activation.cu");

__device__ float activate(float x, Activation activation) {
  if (activation == Activation::leaky) return x > 0 ? x : kLeakySlope * x;
  if (activation == Activation::logistic) return 1 / (1 + expf(-x));
  return x;
}

__global__ void bias_activation_kernel(Filters filters, float* output, int channel_area,
                                       int count) {
  const int cell = thread_cell();
  if (cell >= count) return;
  output[cell] = activate(output[cell] + filters.biases[cell / channel_area], filters.activation);
}

void launch_bias_activation(Filters filters, float* output, Shape out) {
  const int count = elements(out);
  bias_activation_kernel<<<blocks_for(count), kThreadsPerBlock>>>(filters, output, area(out),
                                                                  count);
  CUDA_DEBUG_CHECK_LAUNCH();
}

}  // namespace minidark
