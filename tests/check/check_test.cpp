// First on purpose: the order of includes must not matter.
#include <cuda_debug/check.hpp>

#include <cuda_runtime_api.h>
#include <gtest/gtest.h>

#include <functional>
#include <tuple>

#if __has_include(<cublas_v2.h>)
#include <cublas_v2.h>
#endif
#ifdef CUDNN
#include <cudnn.h>
#endif

namespace {

// The message without its file and line.
std::string failure_of(const std::function<void()>& action) {
  try {
    action();
  } catch (const cuda_debug::Error& error) {
    const std::string site = std::string(__FILE__) + ":" + std::to_string(error.line()) + ": ";
    EXPECT_EQ(std::string(error.what()).substr(0, site.size()), site);
    return error.what() + site.size();
  }
  return "none";
}

TEST(Check, GivesTheNameExpressionFileAndLine) {
  const cudaError_t status = cudaErrorMemoryAllocation;
  const int line = __LINE__ + 2;
  try {
    CUDA_DEBUG_CHECK(status);
    FAIL() << "nothing was thrown";
  } catch (const cuda_debug::Error& error) {
    EXPECT_EQ(error.code(), 2);
    EXPECT_STREQ(error.name(), "cudaErrorMemoryAllocation");
    EXPECT_STREQ(error.expression(), "status");
    EXPECT_STREQ(error.file(), __FILE__);
    EXPECT_EQ(error.line(), line);
    EXPECT_EQ(error.what(),
              __FILE__ ":" + std::to_string(line) +
                  ": status failed with cudaErrorMemoryAllocation (2): out of memory");
  }
}

TEST(Check, EvaluatesOnceAndAllowsCommas) {
  int calls = 0;
  CUDA_DEBUG_CHECK(std::tuple_element_t<1, std::tuple<int, cudaError_t>>(calls++));
  EXPECT_EQ(calls, 1);
  EXPECT_THROW(CUDA_DEBUG_CHECK(static_cast<cudaError_t>(calls++)), cuda_debug::Error);
  EXPECT_EQ(calls, 2);
}

TEST(Check, ReportPrintsAndDoesNotThrow) {
  testing::internal::CaptureStderr();
  EXPECT_TRUE(CUDA_DEBUG_REPORT(cudaSuccess));
  EXPECT_EQ(testing::internal::GetCapturedStderr(), "");
  testing::internal::CaptureStderr();
  EXPECT_FALSE(CUDA_DEBUG_REPORT(cudaErrorInvalidValue));
  EXPECT_NE(testing::internal::GetCapturedStderr().find("failed with cudaErrorInvalidValue"),
            std::string::npos);
}

TEST(Check, NamesCublasStatuses) {
#ifdef CUBLAS_V2_H_
  const auto failure = [](int code) {
    return failure_of([=] { CUDA_DEBUG_CHECK(cublasStatus_t(code)); });
  };
  EXPECT_EQ(failure(0), "none");
  EXPECT_EQ(failure(11), "cublasStatus_t(code) failed with CUBLAS_STATUS_MAPPING_ERROR (11)");
  EXPECT_EQ(failure(2), "cublasStatus_t(code) failed with an unknown cuBLAS status (2)");
  for (const int code : {1, 3, 7, 8, 13, 14, 15, 16}) {
    EXPECT_NE(failure(code).find("CUBLAS_STATUS_"), std::string::npos) << code;
  }
#else
  GTEST_SKIP() << "this toolkit has no cuBLAS";
#endif
}

TEST(Check, NamesCudnnStatuses) {
#ifdef CUDNN
  EXPECT_EQ(failure_of([] { CUDA_DEBUG_CHECK(CUDNN_STATUS_SUCCESS); }), "none");
  const cudnnStatus_t status = CUDNN_STATUS_BAD_PARAM;
  EXPECT_EQ(failure_of([&] { CUDA_DEBUG_CHECK(status); }),
            "status failed with CUDNN_STATUS_BAD_PARAM (" + std::to_string(status) + ")");
#else
  GTEST_SKIP() << "built without cuDNN";
#endif
}

// A model of the runtime: inside the tests, these members hide the real functions.
struct Launch : testing::Test {
  cudaError_t cudaGetLastError() const { return launch; }
  cudaError_t cudaDeviceSynchronize() const { return execution; }
  cudaError_t cudaStreamSynchronize(cudaStream_t stream) const {
    return stream == cudaStreamPerThread ? execution : cudaSuccess;
  }
  cudaError_t cudaStreamIsCapturing(cudaStream_t /*stream*/,
                                    cudaStreamCaptureStatus* status) const {
    *status = capture;
    return cudaSuccess;
  }

  static std::string stage(const std::string& text) { return text.substr(0, text.find(" failed")); }
  std::string on_device() {
    return stage(failure_of([&] { CUDA_DEBUG_CHECK_LAUNCH(); }));
  }
  std::string on_stream() {
    return stage(failure_of([&] { CUDA_DEBUG_CHECK_LAUNCH_ON(cudaStreamPerThread); }));
  }

  cudaError_t launch = cudaSuccess;
  cudaError_t execution = cudaSuccess;
  cudaStreamCaptureStatus capture = cudaStreamCaptureStatusNone;
};

TEST_F(Launch, ReportsARefusedLaunch) {
  EXPECT_EQ(on_device(), "none");
  EXPECT_EQ(on_stream(), "none");
  launch = cudaErrorInvalidConfiguration;
  EXPECT_EQ(on_device(), "kernel launch");
  EXPECT_EQ(on_stream(), "kernel launch");
}

TEST_F(Launch, WaitsInDebugOnly) {
#ifdef NDEBUG
  const char* expected = "none";
#else
  const char* expected = "kernel execution";
#endif
  execution = cudaErrorIllegalAddress;
  EXPECT_EQ(on_device(), expected);
  EXPECT_EQ(on_stream(), expected);
}

TEST_F(Launch, DoesNotWaitDuringGraphCapture) {
  execution = cudaErrorStreamCaptureUnsupported;
  capture = cudaStreamCaptureStatusActive;
  EXPECT_EQ(on_stream(), "none");
}

}  // namespace
