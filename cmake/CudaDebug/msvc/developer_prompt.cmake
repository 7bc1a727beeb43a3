# With Ninja or NMake, cl.exe works only in the environment that a developer prompt sets up.

_cuda_debug_use(base/files base/hooks base/messages toolchain/identify)
_cuda_debug_hook(_cuda_debug_check_developer_prompt before_detection)

function(_cuda_debug_check_developer_prompt compiler toolkit)
  if(NOT CMAKE_HOST_WIN32 OR NOT WIN32 OR CMAKE_TOOLCHAIN_FILE OR compiler MATCHES "clang[^/]*$")
    return()
  endif()
  _cuda_debug_cxx_compiler(cxx)
  _cuda_debug_find_on_path(cl cl)
  if(cxx MATCHES "/x86/cl[.]exe$")
    _cuda_debug_refuse_prompt("${cxx} builds 32-bit programs, and CUDA needs the 64-bit compiler.")
  elseif(NOT cl AND "$ENV{INCLUDE}" STREQUAL "" AND NOT CMAKE_CXX_STANDARD_INCLUDE_DIRECTORIES)
    _cuda_debug_refuse_prompt("nvcc needs cl.exe, but it is not on PATH and INCLUDE is not set.")
  endif()
endfunction()

function(_cuda_debug_refuse_prompt what)
  _cuda_debug_error(
    developer-prompt
    "${what} This is not an x64 developer prompt."
    "Open the \"x64 Native Tools Command Prompt\" of Visual Studio, or call vcvars64.bat, and configure with --fresh. The presets vs2022-debug-x64 and vs2019-debug-x64 work from any prompt."
  )
endfunction()
