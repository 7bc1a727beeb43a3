#include "gpu/gpu_backend.hpp"

namespace minidark {

GpuBackend::GpuBackend(const Network& network)
    : network_(network), input_(allocate<float>(elements(network.input))) {
  for (const Layer& layer : network.layers) {
    memory_.push_back(
        {upload(layer.weights), upload(layer.biases), allocate<float>(elements(layer.output))});
  }
}

double GpuBackend::forward(const std::vector<float>& input) {
  CUDA_DEBUG_CHECK(
      cudaMemcpy(input_.get(), input.data(), input.size() * sizeof(float), cudaMemcpyHostToDevice));
  CUDA_DEBUG_CHECK(cudaEventRecord(start_.get(), nullptr));
  for (int index = 0; index < layer_count(); ++index) run(index);
  CUDA_DEBUG_CHECK(cudaEventRecord(stop_.get(), nullptr));
  CUDA_DEBUG_CHECK(cudaEventSynchronize(stop_.get()));
  float milliseconds = 0;
  CUDA_DEBUG_CHECK(cudaEventElapsedTime(&milliseconds, start_.get(), stop_.get()));
  return milliseconds;
}

std::vector<float> GpuBackend::output(int layer) const {
  std::vector<float> values(elements(layer_at(layer).output));
  CUDA_DEBUG_CHECK(cudaMemcpy(values.data(), tensor(layer), values.size() * sizeof(float),
                              cudaMemcpyDeviceToHost));
  return values;
}

void GpuBackend::convolve(int index, const float* input, float* output) {
  const Layer& layer = layer_at(index);
  launch_convolution(input, layer.input, layer.window, filters(index), output, layer.output);
}

Filters GpuBackend::filters(int index) const {
  return {memory_[index].weights.get(), memory_[index].biases.get(), layer_at(index).activation};
}

float* GpuBackend::tensor(int layer) const {
  return layer == kNetworkInput ? input_.get() : memory_[layer].output.get();
}

void GpuBackend::run(int index) {
  const Layer& layer = layer_at(index);
  const float* input = tensor(layer.sources[0]);
  float* output = tensor(index);
  switch (layer.kind) {
    case LayerKind::convolutional:
      return convolve(index, input, output);
    case LayerKind::maxpool:
      return launch_maxpool(input, layer.input, layer.window, output, layer.output);
    case LayerKind::upsample:
      return launch_upsample(input, layer.input, layer.window.stride, output, layer.output);
    case LayerKind::shortcut:
      return launch_shortcut(input, tensor(layer.sources[1]), layer.activation, output,
                             elements(layer.output));
    case LayerKind::yolo:
      return launch_yolo(input, layer.classes, output, layer.output);
    case LayerKind::route:
      for (const int source : layer.sources) {
        const int count = elements(layer_at(source).output);
        launch_route(tensor(source), count, output);
        output += count;
      }
  }
}

std::unique_ptr<Backend> make_cuda_backend(const Network& network) {
  return std::make_unique<GpuBackend>(network);
}

}  // namespace minidark
