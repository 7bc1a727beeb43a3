#pragma once

#include "backend.hpp"
#include "gpu/kernels.hpp"
#include "gpu/resources.hpp"

namespace minidark {

// Runs every layer with minidark's own kernels. The other GPU back ends replace convolve().
class GpuBackend : public Backend {
 public:
  explicit GpuBackend(const Network& network);

  double forward(const std::vector<float>& input) override;
  std::vector<float> output(int layer) const override;

 protected:
  virtual void convolve(int index, const float* input, float* output);

  int layer_count() const { return static_cast<int>(network_.layers.size()); }
  const Layer& layer_at(int index) const { return network_.layers.at(index); }
  Filters filters(int index) const;

 private:
  struct LayerMemory {
    DeviceMemory<float> weights;
    DeviceMemory<float> biases;
    DeviceMemory<float> output;
  };
  using Event = Owned<cudaEvent_t, cudaEventDestroy>;

  float* tensor(int layer) const;
  void run(int index);

  const Network& network_;
  DeviceMemory<float> input_;
  std::vector<LayerMemory> memory_;
  Event start_ = create_owned<Event>(cudaEventCreate);
  Event stop_ = create_owned<Event>(cudaEventCreate);
};

}  // namespace minidark
