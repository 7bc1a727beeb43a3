// Turns CUDA runtime, cuBLAS and cuDNN statuses into errors that name the status, the expression,
// the file and the line. See docs/check-header.md.
//
// No NVIDIA header is included here. Each library is reached through a template that exists only
// for its status type, so a caller needs only the libraries that it uses, in any include order.
#ifndef CUDA_DEBUG_CHECK_HPP
#define CUDA_DEBUG_CHECK_HPP

#include <cstdio>
#include <cstdlib>
#include <stdexcept>
#include <string>

// Whether the launch checks wait for the kernel.
#ifndef CUDA_DEBUG_SYNC_LAUNCHES
#if !defined(NDEBUG) || defined(__CUDACC_DEBUG__)
#define CUDA_DEBUG_SYNC_LAUNCHES 1
#else
#define CUDA_DEBUG_SYNC_LAUNCHES 0
#endif
#endif

// Throws cuda_debug::Error unless the expression, evaluated once, gives success.
#define CUDA_DEBUG_CHECK(...) CUDA_DEBUG_DETAIL_CHECK((__VA_ARGS__), #__VA_ARGS__)

// For destructors: prints the failure to standard error instead. True on success.
#define CUDA_DEBUG_REPORT(...) \
  ::cuda_debug::detail::report((__VA_ARGS__), {#__VA_ARGS__, __FILE__, __LINE__})

// Goes after a launch. In Debug it also waits for the device, so that a fault inside the kernel is
// reported here rather than by some later call.
#define CUDA_DEBUG_CHECK_LAUNCH()                                                                  \
  (CUDA_DEBUG_DETAIL_CHECK(cudaGetLastError(), "kernel launch"),                                   \
   CUDA_DEBUG_SYNC_LAUNCHES ? CUDA_DEBUG_DETAIL_CHECK(cudaDeviceSynchronize(), "kernel execution") \
                            : void())

// The same, but waits for one stream only, and not while that is being captured into a graph.
#define CUDA_DEBUG_CHECK_LAUNCH_ON(stream)                                                   \
  do {                                                                                       \
    cudaStream_t cuda_debug_stream = (stream);                                               \
    cudaStreamCaptureStatus cuda_debug_capture = cudaStreamCaptureStatusActive;              \
    CUDA_DEBUG_DETAIL_CHECK(cudaGetLastError(), "kernel launch");                            \
    CUDA_DEBUG_SYNC_LAUNCHES                                                                 \
    ? CUDA_DEBUG_DETAIL_CHECK(cudaStreamIsCapturing(cuda_debug_stream, &cuda_debug_capture), \
                              "kernel execution")                                            \
    : void();                                                                                \
    if (cuda_debug_capture == cudaStreamCaptureStatusNone) {                                 \
      CUDA_DEBUG_DETAIL_CHECK(cudaStreamSynchronize(cuda_debug_stream), "kernel execution"); \
    }                                                                                        \
  } while (false)

#define CUDA_DEBUG_DETAIL_CHECK(status, text) \
  ::cuda_debug::detail::check(status, {text, __FILE__, __LINE__})

namespace cuda_debug {
namespace detail {

// Every string here has static storage, which keeps Error cheap and safe to copy.
struct Site {
  const char* expression;
  const char* file;
  int line;
};

struct StatusText {
  const char* name;
  const char* description;  // Null where the library offers none.
};

// "No matching function" for describe means that the expression gives none of these three types.
// Default template arguments are no part of a signature, hence the unused parameters.
template <class Status, Status = Status::cudaSuccess>
StatusText describe(Status status) {
  return {cudaGetErrorName(status), cudaGetErrorString(status)};
}

template <class Status, Status = Status::CUDNN_STATUS_SUCCESS>
StatusText describe(Status status, int /*overload*/ = 0) {
  return {cudnnGetErrorString(status), nullptr};
}

// cublasGetStatusName came only with CUDA 11.4.2.
template <class Status, Status = Status::CUBLAS_STATUS_SUCCESS>
StatusText describe(Status status, char /*overload*/ = 0) {
#define CUDA_DEBUG_DETAIL_NAME(name) \
  if (status == Status::name) return {#name, nullptr}
  CUDA_DEBUG_DETAIL_NAME(CUBLAS_STATUS_NOT_INITIALIZED);
  CUDA_DEBUG_DETAIL_NAME(CUBLAS_STATUS_ALLOC_FAILED);
  CUDA_DEBUG_DETAIL_NAME(CUBLAS_STATUS_INVALID_VALUE);
  CUDA_DEBUG_DETAIL_NAME(CUBLAS_STATUS_ARCH_MISMATCH);
  CUDA_DEBUG_DETAIL_NAME(CUBLAS_STATUS_MAPPING_ERROR);
  CUDA_DEBUG_DETAIL_NAME(CUBLAS_STATUS_EXECUTION_FAILED);
  CUDA_DEBUG_DETAIL_NAME(CUBLAS_STATUS_INTERNAL_ERROR);
  CUDA_DEBUG_DETAIL_NAME(CUBLAS_STATUS_NOT_SUPPORTED);
  CUDA_DEBUG_DETAIL_NAME(CUBLAS_STATUS_LICENSE_ERROR);
#undef CUDA_DEBUG_DETAIL_NAME
  return {"an unknown cuBLAS status", nullptr};
}

inline std::string message(int code, const StatusText& status, const Site& site) {
  std::string text = std::string(site.file) + ':' + std::to_string(site.line) + ": " +
                     site.expression + " failed with " + status.name + " (" + std::to_string(code) +
                     ')';
  if (status.description != nullptr) text.append(": ").append(status.description);
  return text;
}

}  // namespace detail

class Error : public std::runtime_error {
 public:
  Error(int code, const detail::StatusText& status, const detail::Site& site)
      : std::runtime_error(detail::message(code, status, site)),
        code_(code),
        name_(status.name),
        site_(site) {}

  int code() const noexcept { return code_; }
  const char* name() const noexcept { return name_; }
  const char* expression() const noexcept { return site_.expression; }
  const char* file() const noexcept { return site_.file; }
  int line() const noexcept { return site_.line; }

 private:
  int code_;
  const char* name_;
  detail::Site site_;
};

namespace detail {

// All three libraries use zero for success.
template <class Status>
bool report(Status status, const Site& site) {
  const int code = static_cast<int>(status);
  if (code != 0) std::fprintf(stderr, "%s\n", message(code, describe(status), site).c_str());
  return code == 0;
}

template <class Status>
void check(Status status, const Site& site) {
#if defined(__cpp_exceptions) || defined(__EXCEPTIONS) || defined(_CPPUNWIND)
  const int code = static_cast<int>(status);
  if (code != 0) throw Error(code, describe(status), site);
#else
  if (!report(status, site)) std::abort();
#endif
}

}  // namespace detail
}  // namespace cuda_debug

#endif  // CUDA_DEBUG_CHECK_HPP
