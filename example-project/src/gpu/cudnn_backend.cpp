// Uses only the calls that cuDNN 7, 8 and 9 share.
#include <cudnn.h>

#include <algorithm>
#include <cstdint>

#include "gpu/gpu_backend.hpp"

namespace minidark {
namespace {

using Handle = Owned<cudnnHandle_t, cudnnDestroy>;
using TensorDescriptor = Owned<cudnnTensorDescriptor_t, cudnnDestroyTensorDescriptor>;
using FilterDescriptor = Owned<cudnnFilterDescriptor_t, cudnnDestroyFilterDescriptor>;
using ConvolutionDescriptor =
    Owned<cudnnConvolutionDescriptor_t, cudnnDestroyConvolutionDescriptor>;

// From cuDNN 8 the default would round floats to TF32, which keeps only three digits.
#if CUDNN_MAJOR >= 8
constexpr cudnnMathType_t kFloatMath = CUDNN_FMA_MATH;
#else
constexpr cudnnMathType_t kFloatMath = CUDNN_DEFAULT_MATH;
#endif

// Zeroed, so that compute-sanitizer does not blame minidark for how cuDNN uses scratch space.
DeviceMemory<char> allocate_scratch(std::size_t bytes) {
  auto memory = allocate<char>(bytes);
  if (memory) CUDA_DEBUG_CHECK(cudaMemset(memory.get(), 0, bytes));
  return memory;
}

TensorDescriptor describe_tensor(Shape shape, cudnnDataType_t type) {
  auto tensor = create_owned<TensorDescriptor>(cudnnCreateTensorDescriptor);
  CUDA_DEBUG_CHECK(cudnnSetTensor4dDescriptor(tensor.get(), CUDNN_TENSOR_NCHW, type, 1,
                                              shape.channels, shape.height, shape.width));
  return tensor;
}

// One layer's convolution, without bias or activation. Sums are floats whatever the data type.
class Plan {
 public:
  Plan(cudnnHandle_t handle, const Layer& layer, cudnnDataType_t type)
      : handle_(handle),
        input_(describe_tensor(layer.input, type)),
        output_(describe_tensor(layer.output, type)) {
    const Window window = layer.window;
    CUDA_DEBUG_CHECK(cudnnSetFilter4dDescriptor(filter_.get(), type, CUDNN_TENSOR_NCHW,
                                                layer.output.channels, layer.input.channels,
                                                window.size, window.size));
    CUDA_DEBUG_CHECK(cudnnSetConvolution2dDescriptor(
        convolution_.get(), window.padding, window.padding, window.stride, window.stride, 1, 1,
        CUDNN_CROSS_CORRELATION, CUDNN_DATA_FLOAT));
    CUDA_DEBUG_CHECK(cudnnSetConvolutionMathType(
        convolution_.get(), type == CUDNN_DATA_HALF ? CUDNN_TENSOR_OP_MATH : kFloatMath));
    // Winograd and FFT can be faster, but lose digits. The second choice takes every shape.
    if (query_workspace() != CUDNN_STATUS_SUCCESS) {
      algorithm_ = CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_GEMM;
      CUDA_DEBUG_CHECK(query_workspace());
    }
    workspace_ = allocate_scratch(workspace_size_);
  }

  void run(const void* input, const void* weights, void* output) const {
    const float one = 1;
    const float zero = 0;
    CUDA_DEBUG_CHECK(cudnnConvolutionForward(
        handle_, &one, input_.get(), input, filter_.get(), weights, convolution_.get(), algorithm_,
        workspace_.get(), workspace_size_, &zero, output_.get(), output));
  }

 private:
  cudnnStatus_t query_workspace() {
    return cudnnGetConvolutionForwardWorkspaceSize(handle_, input_.get(), filter_.get(),
                                                   convolution_.get(), output_.get(), algorithm_,
                                                   &workspace_size_);
  }

  cudnnHandle_t handle_;
  TensorDescriptor input_;
  TensorDescriptor output_;
  FilterDescriptor filter_ = create_owned<FilterDescriptor>(cudnnCreateFilterDescriptor);
  ConvolutionDescriptor convolution_ =
      create_owned<ConvolutionDescriptor>(cudnnCreateConvolutionDescriptor);
  cudnnConvolutionFwdAlgo_t algorithm_ = CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_PRECOMP_GEMM;
  std::size_t workspace_size_ = 0;
  DeviceMemory<char> workspace_;
};

class CudnnBackend : public GpuBackend {
 public:
  CudnnBackend(const Network& network, cudnnDataType_t type) : GpuBackend(network) {
    for (const Layer& layer : network.layers) {
      const bool convolves = layer.kind == LayerKind::convolutional;
      plans_.push_back(convolves ? std::make_unique<Plan>(handle_.get(), layer, type) : nullptr);
    }
  }

 protected:
  const Plan& plan(int index) const { return *plans_[index]; }

  void convolve(int index, const float* input, float* output) override {
    plan(index).run(input, filters(index).weights, output);
    launch_bias_activation(filters(index), output, layer_at(index).output);
  }

 private:
  Handle handle_ = create_owned<Handle>(cudnnCreate);
  std::vector<std::unique_ptr<Plan>> plans_;
};

#ifdef CUDNN_HALF

// As in darknet, only the convolutions are in half precision; tensors between layers are floats.
class CudnnHalfBackend : public CudnnBackend {
 public:
  explicit CudnnHalfBackend(const Network& network) : CudnnBackend(network, CUDNN_DATA_HALF) {
    int largest = 0;
    for (int index = 0; index < layer_count(); ++index) {
      const Layer& layer = layer_at(index);
      const int count = static_cast<int>(layer.weights.size());
      weights_.push_back(allocate<Half>(count));
      if (count > 0) launch_to_half(filters(index).weights, weights_.back().get(), count);
      largest = std::max({largest, elements(layer.input), elements(layer.output)});
    }
    half_input_ = allocate_scratch(largest * sizeof(Half));
    half_output_ = allocate_scratch(largest * sizeof(Half));
  }

 private:
  using Half = std::uint16_t;

  void convolve(int index, const float* input, float* output) override {
    const Layer& layer = layer_at(index);
    launch_to_half(input, half_input_.get(), elements(layer.input));
    plan(index).run(half_input_.get(), weights_[index].get(), half_output_.get());
    launch_from_half(half_output_.get(), output, elements(layer.output));
    launch_bias_activation(filters(index), output, layer.output);
  }

  std::vector<DeviceMemory<Half>> weights_;
  DeviceMemory<char> half_input_;
  DeviceMemory<char> half_output_;
};

#endif

}  // namespace

std::unique_ptr<Backend> make_cudnn_backend(const Network& network) {
  return std::make_unique<CudnnBackend>(network, CUDNN_DATA_FLOAT);
}

#ifdef CUDNN_HALF
std::unique_ptr<Backend> make_cudnn_half_backend(const Network& network) {
  return std::make_unique<CudnnHalfBackend>(network);
}
#endif

}  // namespace minidark
