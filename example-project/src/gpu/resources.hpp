// Owners for device memory and for the libraries' handles.
#pragma once

#include <cuda_runtime_api.h>

#include <cuda_debug/check.hpp>
#include <memory>
#include <type_traits>
#include <vector>

namespace minidark {

template <auto destroy>
struct Destroyer {
  template <class Handle>
  void operator()(Handle handle) const {
    CUDA_DEBUG_REPORT(destroy(handle));
  }
};

template <class Handle, auto destroy>
using Owned = std::unique_ptr<std::remove_pointer_t<Handle>, Destroyer<destroy>>;

// For the many functions of the form create(&handle).
template <class Owner, class Status>
Owner create_owned(Status (*create)(typename Owner::pointer*)) {
  typename Owner::pointer handle = nullptr;
  CUDA_DEBUG_CHECK(create(&handle));
  return Owner(handle);
}

template <class T>
using DeviceMemory = Owned<T*, cudaFree>;

// Left uninitialised, so that compute-sanitizer can see a cell that no kernel wrote.
template <class T>
DeviceMemory<T> allocate(std::size_t count) {
  void* memory = nullptr;
  if (count > 0) CUDA_DEBUG_CHECK(cudaMalloc(&memory, count * sizeof(T)));
  return DeviceMemory<T>(static_cast<T*>(memory));
}

inline DeviceMemory<float> upload(const std::vector<float>& values) {
  auto memory = allocate<float>(values.size());
  if (memory) {
    CUDA_DEBUG_CHECK(cudaMemcpy(memory.get(), values.data(), values.size() * sizeof(float),
                                cudaMemcpyHostToDevice));
  }
  return memory;
}

}  // namespace minidark
