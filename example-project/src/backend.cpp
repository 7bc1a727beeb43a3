#include "backend.hpp"

#include <stdexcept>

#ifdef GPU
#include <cuda_runtime_api.h>
#endif

namespace minidark {

const std::vector<BackendType>& backend_types() {
  static const std::vector<BackendType> types = {
      {"cpu", false, make_cpu_backend},
#ifdef GPU
      {"cuda", true, make_cuda_backend},
#ifdef MINIDARK_CUBLAS
      {"cublas", true, make_cublas_backend},
#endif
#ifdef CUDNN
      {"cudnn", true, make_cudnn_backend},
#endif
#ifdef CUDNN_HALF
      {"cudnn-half", true, make_cudnn_half_backend},
#endif
#endif
  };
  return types;
}

const BackendType& backend_type(const std::string& name) {
  std::string choices;
  for (const BackendType& type : backend_types()) {
    if (name == type.name) return type;
    choices.append(" ").append(type.name);
  }
  throw std::runtime_error("this build has no back end '" + name + "'; choose from:" + choices);
}

GpuStatus gpu_status() {
#ifdef GPU
  cudaDeviceProp gpu{};
  const cudaError_t status = cudaGetDeviceProperties(&gpu, 0);
  if (status == cudaErrorInsufficientDriver) {
    return {false, "the NVIDIA driver is missing or too old for this CUDA"};
  }
  if (status != cudaSuccess) return {false, cudaGetErrorString(status)};
  return {true, std::string(gpu.name) + ", sm_" + std::to_string(gpu.major * 10 + gpu.minor)};
#else
  return {false, "built without GPU support"};
#endif
}

}  // namespace minidark
