#pragma once

#include <memory>
#include <string>
#include <vector>

#include "network.hpp"

namespace minidark {

// Runs one network, which must have its weights and outlive the back end.
class Backend {
 public:
  virtual ~Backend() = default;

  // Returns the milliseconds that the layers took, without copying the input.
  virtual double forward(const std::vector<float>& input) = 0;

  // What a layer gave in the last forward().
  virtual std::vector<float> output(int layer) const = 0;
};

struct BackendType {
  const char* name;
  bool needs_gpu;
  std::unique_ptr<Backend> (*make)(const Network&);
};

// Those in this build.
const std::vector<BackendType>& backend_types();

// Throws, listing the choices, if this build has none of that name.
const BackendType& backend_type(const std::string& name);

struct GpuStatus {
  bool usable;
  std::string description;  // The GPU's name, or why there is none.
};

GpuStatus gpu_status();

std::unique_ptr<Backend> make_cpu_backend(const Network& network);
std::unique_ptr<Backend> make_cuda_backend(const Network& network);
std::unique_ptr<Backend> make_cublas_backend(const Network& network);
std::unique_ptr<Backend> make_cudnn_backend(const Network& network);
std::unique_ptr<Backend> make_cudnn_half_backend(const Network& network);

}  // namespace minidark
