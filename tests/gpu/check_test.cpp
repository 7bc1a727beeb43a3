#include <gtest/gtest.h>

#include <cuda_debug/check.hpp>
#include <functional>
#include <vector>

#include "launches.hpp"

#ifdef HAVE_CUBLAS
#include <cublas_v2.h>
#endif

namespace {

constexpr int kCells = 1024;

class CheckOnGpu : public testing::Test {
 protected:
  void SetUp() override {
    CUDA_DEBUG_CHECK(cudaMalloc(&memory_, kCells * sizeof(float)));
    CUDA_DEBUG_CHECK(cudaMemset(memory_, 0, kCells * sizeof(float)));
  }
  // Also clears whatever error the test caused.
  void TearDown() override {
    cudaDeviceReset();
    cudaGetLastError();
  }

  void* memory_ = nullptr;
};

void expect_failure(const std::function<void()>& action, const std::vector<std::string>& parts) {
  std::string message = "nothing was thrown";
  try {
    action();
  } catch (const cuda_debug::Error& error) {
    message = error.what();
  }
  std::puts(message.c_str());
  for (const std::string& part : parts) EXPECT_NE(message.find(part), std::string::npos) << part;
}

TEST_F(CheckOnGpu, ReportsCublasGetVectorWithAStrideThatOverruns) {
#ifdef HAVE_CUBLAS
  std::vector<float> host(kCells);
  const std::string site = __FILE__ ":" + std::to_string(__LINE__ + 2) + ": cublasGetVector(";
  const auto read = [&](int stride) {
    CUDA_DEBUG_CHECK(cublasGetVector(kCells, sizeof(float), memory_, stride, host.data(), 1));
  };
  read(1);
  expect_failure([&] { read(4096); }, {site, "failed with CUBLAS_STATUS_MAPPING_ERROR"});
#else
  GTEST_SKIP() << "this toolkit has no cuBLAS";
#endif
}

TEST_F(CheckOnGpu, CublasSetMatrixPutsABlockInColumnMajorOrder) {
#ifdef HAVE_CUBLAS
  // The block 11 12 13 / 21 22 23 goes to row 1, column 1 of a 4x4 matrix: to column * 4 + row.
  const std::vector<float> block = {11, 21, 12, 22, 13, 23};
  float* corner = static_cast<float*>(memory_) + 4 + 1;
  CUDA_DEBUG_CHECK(cublasSetMatrix(2, 3, sizeof(float), block.data(), 2, corner, 4));
  std::vector<float> matrix(16);
  CUDA_DEBUG_CHECK(cudaMemcpy(matrix.data(), memory_, 16 * sizeof(float), cudaMemcpyDeviceToHost));
  EXPECT_EQ(matrix, (std::vector<float>{0, 0, 0, 0, 0, 11, 21, 0, 0, 12, 22, 0, 0, 13, 23, 0}));
#else
  GTEST_SKIP() << "this toolkit has no cuBLAS";
#endif
}

TEST_F(CheckOnGpu, ReportsARefusedLaunch) {
  launch_store(static_cast<int*>(memory_), 1024);
  expect_failure([&] { launch_store(static_cast<int*>(memory_), 4096); },
                 {"launches.cu:", "kernel launch failed with cudaErrorInvalid"});
}

TEST_F(CheckOnGpu, ChecksALaunchDuringGraphCapture) {
  cudaStream_t stream = nullptr;
  cudaGraph_t graph = nullptr;
  std::size_t nodes = 0;
  CUDA_DEBUG_CHECK(cudaStreamCreate(&stream));
  launch_store_on(stream, static_cast<int*>(memory_));
  CUDA_DEBUG_CHECK(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
  launch_store_on(stream, static_cast<int*>(memory_));
  CUDA_DEBUG_CHECK(cudaStreamEndCapture(stream, &graph));
  CUDA_DEBUG_CHECK(cudaGraphGetNodes(graph, nullptr, &nodes));
  EXPECT_EQ(nodes, 1U);
}

// Last, because a process may not be able to use the GPU again after this fault.
TEST_F(CheckOnGpu, BlamesTheLaunchForAFaultInDebug) {
#ifdef NDEBUG
  GTEST_SKIP() << "only Debug waits for the kernel";
#else
  expect_failure([] { launch_store(nullptr, 1); },
                 {"launches.cu:", "kernel execution failed with cudaErrorIllegalAddress"});
#endif
}

}  // namespace
