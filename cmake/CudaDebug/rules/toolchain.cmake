# Options that the module would otherwise give a second time, which nvcc warns of.

function(_cuda_debug_rule_toolchain)
  set(note "")
  if(option_name STREQUAL "-t" AND CudaDebug_THREADS MATCHES "^[0-9]+$")
    set(note "CudaDebug_THREADS replaces ${option_text}")
  elseif(option_name STREQUAL "-t")
    _cuda_debug_add_fact(threads "${option_value}")
    return(PROPAGATE facts)
  elseif(
    option_text MATCHES "^(-rdc|--relocatable-device-code)[= ]true$|^(-dc|--device-c|-fgpu-rdc)$"
  )
    _cuda_debug_add_fact(relocatable "${option_text}")
    return(PROPAGATE facts)
  elseif(option_name STREQUAL "-ccbin" AND cuda_host_is_passed)
    _cuda_debug_decode(wanted "${option_value}")
    _cuda_debug_same_compiler(same "${wanted}" "${cuda_host}")
    if(NOT same)
      _cuda_debug_add_fact(host-compiler "${option_value}")
      _cuda_debug_add_problem(
        warn
        host-compiler-in-flags
        "${option_text} compiles .cu files with another compiler than ${cuda_host}, which CMake links them with."
        "Remove the option, and configure a fresh build folder with -DCMAKE_CUDA_HOST_COMPILER=${option_value}."
      )
      return(PROPAGATE facts)
    endif()
    set(note "dropped ${option_text}: CMake passes that compiler already")
  else()
    return()
  endif()
  set(replacement "")
  _cuda_debug_replace_option()
endfunction()
