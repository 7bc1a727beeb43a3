#include <cublas_v2.h>

#include <algorithm>

#include "gpu/gpu_backend.hpp"

namespace minidark {
namespace {

std::size_t largest_unrolled_input(const Network& network) {
  std::size_t largest = 0;
  for (const Layer& layer : network.layers) {
    if (layer.kind != LayerKind::convolutional) continue;
    largest = std::max(largest, static_cast<std::size_t>(filter_size(layer)) * area(layer.output));
  }
  if (largest > kMaxElements) {
    throw std::runtime_error("this network is too large for im2col; choose another back end");
  }
  return largest;
}

class CublasBackend : public GpuBackend {
 public:
  explicit CublasBackend(const Network& network)
      : GpuBackend(network), columns_(allocate<float>(largest_unrolled_input(network))) {}

 private:
  using Handle = Owned<cublasHandle_t, cublasDestroy>;

  void convolve(int index, const float* input, float* output) override {
    const Layer& layer = layer_at(index);
    launch_im2col(input, layer.input, layer.window, columns_.get(), layer.output);
    // cuBLAS is column-major and so sees each of our matrices transposed. To get
    // output = weights x columns, ask it for columns x weights.
    const int cells = area(layer.output);
    const int taps = filter_size(layer);
    const float one = 1;
    const float zero = 0;
    CUDA_DEBUG_CHECK(cublasSgemm(handle_.get(), CUBLAS_OP_N, CUBLAS_OP_N, cells,
                                 layer.output.channels, taps, &one, columns_.get(), cells,
                                 filters(index).weights, taps, &zero, output, cells));
    launch_bias_activation(filters(index), output, layer.output);
  }

  Handle handle_ = create_owned<Handle>(cublasCreate);
  DeviceMemory<float> columns_;
};

}  // namespace

std::unique_ptr<Backend> make_cublas_backend(const Network& network) {
  return std::make_unique<CublasBackend>(network);
}

}  // namespace minidark
