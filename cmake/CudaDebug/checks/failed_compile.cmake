# nvcc could not build CMake's test file: says why, in place of CMake's dump.

_cuda_debug_use(base/hooks base/messages toolchain/probe toolchain/toolkit)
_cuda_debug_hook(_cuda_debug_explain_failed_compile detection_failed)

function(_cuda_debug_explain_failed_compile compiler output)
  _cuda_debug_nvcc_version(version "${compiler}")
  if(output MATCHES "exception specification[^\n]*\"((cos|sin)pif?|rsqrtf?)\"")
    _cuda_debug_ask(glibc glibc getconf GNU_LIBC_VERSION)
    string(STRIP "${glibc}" glibc)
    _cuda_debug_error(
      glibc-too-new
      "The glibc headers in use are newer than the toolkit, CUDA ${version}: each declares ${CMAKE_MATCH_1} in its own way. This machine runs ${glibc}."
      "Use a newer CUDA toolkit, or a host compiler with older glibc headers, such as conda's gxx with sysroot_linux-64=2.28."
    )
  elseif("\n${output}" MATCHES "\n[^#\n][^\n]*(error|fatal)[^\n]*")
    string(STRIP "${CMAKE_MATCH_0}" first_error)
    _cuda_debug_error(
      nvcc-cannot-compile
      "${compiler} (CUDA ${version}) cannot build a trivial program with the host compiler ${CMAKE_CUDA_HOST_COMPILER}. Its first error: ${first_error}"
      "Check NVCC_PREPEND_FLAGS and NVCC_APPEND_FLAGS, or choose another host compiler with -DCMAKE_CUDA_HOST_COMPILER=<path>. The whole output is in the logs in ${CMAKE_BINARY_DIR}/CMakeFiles."
    )
  endif()
endfunction()
