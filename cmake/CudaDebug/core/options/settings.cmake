# Options that a CudaDebug_* setting or CMake's own -ccbin outranks, and those that later steps must
# know of.

_cuda_debug_use(base/encoding base/hooks base/store toolchain/identify options/facts)
_cuda_debug_hook(_cuda_debug_settings_option option)
_cuda_debug_hook(_cuda_debug_numerics_option option foreign_option)
_cuda_debug_hook(_cuda_debug_observe_option option foreign_option)

# nvcc warns if it gets a second --threads or -ccbin.
function(_cuda_debug_settings_option command name value words)
  _cuda_debug_unpack(${command} CudaDebug_THREADS cuda_host cuda_host_is_passed)
  list(JOIN words " " text)
  set(found "")
  if(name STREQUAL "-t" AND CudaDebug_THREADS MATCHES "^[0-9]+$")
    set(found "note CudaDebug_THREADS replaces ${text}")
    set(words "")
  elseif(name STREQUAL "-t")
    set(found "threads ${value}")
  elseif(name STREQUAL "-ccbin" AND cuda_host_is_passed)
    _cuda_debug_decode(wanted "${value}")
    _cuda_debug_same_compiler(same "${wanted}" "${cuda_host}")
    if(same)
      set(found "note dropped ${text}: CMake passes that compiler already")
      set(words "")
    else()
      _cuda_debug_found(
        warning
        host-compiler-in-flags
        "${text} compiles .cu files with another compiler than ${cuda_host}, which CMake links them with."
        "Remove the option, and configure a fresh build folder with -DCMAKE_CUDA_HOST_COMPILER=${value}."
      )
      list(APPEND found "host-compiler ${value}")
    endif()
  endif()
  return(PROPAGATE words found)
endfunction()

# The project's own choice of fusing a * b + c. To nvcc, -ffp-contract is the host compiler's.
function(_cuda_debug_numerics_option command name value words)
  _cuda_debug_unpack(${command} CudaDebug_MATCH_NUMERICS cuda_is_nvcc)
  list(JOIN words " " text)
  if(NOT CudaDebug_MATCH_NUMERICS OR text MATCHES "false$|off$")
    return()
  elseif(name STREQUAL "-fmad" OR (name MATCHES "^-ffp-contract(=|$)" AND NOT cuda_is_nvcc))
    set(found "note CudaDebug_MATCH_NUMERICS replaces ${text}" PARENT_SCOPE)
    set(words "" PARENT_SCOPE)
  endif()
endfunction()

function(_cuda_debug_observe_option command name value words)
  if("${name}=${value}" MATCHES "^(-rdc=true|-dc=|-fgpu-rdc=)$")
    string(REPLACE ";" " " found "relocatable ${words}")
    return(PROPAGATE found)
  elseif(name STREQUAL "-optf")
    string(REPLACE "," ";options-file " found "options-file ${value}")
    return(PROPAGATE found)
  endif()
endfunction()
