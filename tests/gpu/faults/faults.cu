// Three small jobs. The argument names the one that is to go wrong; each still exits with 0.
#include <cublas_v2.h>

#include <cuda_debug/check.hpp>
#include <string>
#include <vector>

constexpr int kSide = 8;
constexpr int kCells = kSide * kSide;

__global__ void fill(float* cells) { cells[threadIdx.x] = 1; }

__global__ void reverse(float* cells, bool wait) {
  __shared__ float staged[kCells];
  staged[threadIdx.x] = cells[threadIdx.x];
  if (wait) __syncthreads();
  cells[threadIdx.x] = staged[kCells - 1 - threadIdx.x];
}

int main(int argc, char** argv) {
  const std::string fault = argc > 1 ? argv[1] : "";
  float* cells = nullptr;
  float* matrix = nullptr;
  CUDA_DEBUG_CHECK(cudaMalloc(&cells, kCells * sizeof(float)));
  CUDA_DEBUG_CHECK(cudaMalloc(&matrix, kCells * sizeof(float)));

  fill<<<1, fault == "overrun" ? kCells + 1 : kCells>>>(cells);
  CUDA_DEBUG_CHECK_LAUNCH();

  reverse<<<1, kCells>>>(cells, fault != "race");
  CUDA_DEBUG_CHECK_LAUNCH();

  std::vector<float> host(kCells, 1);
  const int columns = fault == "partly-filled-matrix" ? kSide / 2 : kSide;
  CUDA_DEBUG_CHECK(
      cublasSetMatrix(kSide, columns, sizeof(float), host.data(), kSide, matrix, kSide));
  CUDA_DEBUG_CHECK(cublasGetMatrix(kSide, kSide, sizeof(float), matrix, kSide, host.data(), kSide));

  CUDA_DEBUG_CHECK(cudaFree(cells));
  CUDA_DEBUG_CHECK(cudaFree(matrix));
}
