#include "gpu/kernel_support.cuh"

namespace minidark {

MINIDARK_KERNEL_FILE("yolo.cu");

// A box's size stays a logarithm; every other field becomes a fraction.
__global__ void yolo_kernel(const float* input, int classes, float* output, Shape out) {
  const int cell = thread_cell();
  const int channel = position_of(cell, out).channel;
  if (channel >= out.channels) return;
  const int field = channel % (kFirstClass + classes);
  const bool is_size = field == kBoxWidth || field == kBoxHeight;
  output[cell] = is_size ? input[cell] : activate(input[cell], Activation::logistic);
}

void launch_yolo(const float* input, int classes, float* output, Shape out) {
  yolo_kernel<<<blocks_for(elements(out)), kThreadsPerBlock>>>(input, classes, output, out);
  CUDA_DEBUG_CHECK_LAUNCH();
}

}  // namespace minidark
