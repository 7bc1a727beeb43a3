// What every .cu file needs. Each kernel runs one thread for each cell of its output.
#pragma once

#include <cuda_debug/check.hpp>

#include "gpu/kernels.hpp"
#include "kernel_files.hpp"

// Clang has no macro for device debugging; it gives it to code that is not optimised.
#if defined(__CUDACC_DEBUG__) || (!defined(__NVCC__) && !defined(__OPTIMIZE__))
#define MINIDARK_KERNEL_FILE(name) static const KernelFile kThisFile(name, true)
#else
#define MINIDARK_KERNEL_FILE(name) static const KernelFile kThisFile(name, false)
#endif

namespace minidark {

constexpr int kThreadsPerBlock = 256;

inline int blocks_for(int cells) { return (cells + kThreadsPerBlock - 1) / kThreadsPerBlock; }

struct Position {
  int channel;
  int y;
  int x;
};

// These are static so that each file keeps its own copy. Otherwise the device linker could give an
// optimised file's copy to a file that is being debugged.
static __device__ __forceinline__ int thread_cell() {
  return static_cast<int>(blockIdx.x * blockDim.x + threadIdx.x);
}

static __device__ __forceinline__ Position position_of(int cell, Shape shape) {
  return {cell / shape.width / shape.height, cell / shape.width % shape.height, cell % shape.width};
}

// Defined in activation.cu: calling it from other files is what needs separable compilation.
__device__ float activate(float x, Activation activation);

}  // namespace minidark
