# What is said, and mended, once the host compiler is fixed.

function(_cuda_debug_describe_host_fallback out refusal host)
  _cuda_debug_make_report(
    ${out}
    host-compiler-differs
    "The C++ compiler ${refusal}. So .cu files are compiled with ${host}."
    "For one compiler in both, configure with --fresh -DCMAKE_CXX_COMPILER=${host}, or use a newer toolkit. To keep two, pass -DCMAKE_CUDA_HOST_COMPILER=${host}."
  )
  return(PROPAGATE ${out})
endfunction()

function(_cuda_debug_report_host_choice)
  if(NOT cuda_host_is_passed)
    return()
  elseif(_CUDA_DEBUG_HOST_REASON STREQUAL "fallback")
    _cuda_debug_describe_host_fallback(report "${_CUDA_DEBUG_HOST_REMARK}" "${cuda_host}")
    _cuda_debug_collect(warnings "${report}")
  elseif(_CUDA_DEBUG_HOST_REMARK)
    _cuda_debug_note("${_CUDA_DEBUG_HOST_REMARK}")
  endif()

  _cuda_debug_ccbin_in(prepended "$ENV{NVCC_PREPEND_FLAGS}")
  if(prepended AND NOT prepended STREQUAL cuda_host)
    _cuda_debug_warn(
      host-compiler-in-environment
      "NVCC_PREPEND_FLAGS passes -ccbin ${prepended}. ${cuda_host} overrules it, and nvcc will warn of that for each file."
      "Take -ccbin out of NVCC_PREPEND_FLAGS, or configure with --fresh -DCMAKE_CXX_COMPILER=${prepended}."
    )
  endif()
  if(NOT "$ENV{NVCC_CCBIN}" STREQUAL "")
    _cuda_debug_same_compiler(same "$ENV{NVCC_CCBIN}" "${cuda_host}")
    if(NOT same)
      _cuda_debug_note("-ccbin ${cuda_host} overrules NVCC_CCBIN=$ENV{NVCC_CCBIN}; CUDAHOSTCXX would win")
    endif()
  endif()
endfunction()

# A set() in the project beats what the user passed with -D.
function(_cuda_debug_warn_of_overruled_compilers)
  foreach(variable IN ITEMS CMAKE_CUDA_COMPILER CMAKE_CUDA_HOST_COMPILER)
    set(passed "$CACHE{${variable}}")
    if(passed AND NOT passed STREQUAL "${${variable}}")
      set(fix "Guard the project's set(${variable}) with if(NOT DEFINED ${variable}).")
      if(variable MATCHES "HOST")
        string(APPEND fix " The environment variable CUDAHOSTCXX beats both.")
      endif()
      _cuda_debug_warn(
        compiler-overruled
        "You passed ${variable}=${passed}, but the project sets it to ${${variable}}, and that wins."
        "${fix}"
      )
    endif()
  endforeach()
endfunction()

function(_cuda_debug_check_late_host_compiler)
  if(NOT cuda_id STREQUAL "NVIDIA" OR CMAKE_GENERATOR MATCHES "Visual Studio")
    return()
  endif()
  set(wanted "${CMAKE_CUDA_HOST_COMPILER}")
  get_property(cached_at_first GLOBAL PROPERTY _cuda_debug_cached_host)
  if(
    wanted STREQUAL cuda_host
    AND NOT "$CACHE{CMAKE_CUDA_HOST_COMPILER}" STREQUAL "${cached_at_first}"
  )
    set(wanted "$CACHE{CMAKE_CUDA_HOST_COMPILER}")
  endif()
  if(wanted AND NOT wanted STREQUAL cuda_host)
    _cuda_debug_same_compiler(same "${wanted}" "${cuda_host}")
    if(NOT same)
      _cuda_debug_stop(
        host-compiler-set-late
        "CMAKE_CUDA_HOST_COMPILER is set to ${wanted} after CUDA was enabled, which is too late: CMake has settled on ${cuda_host}."
        "Set it before project() or enable_language(CUDA), or remove the set() and pass it with -D. Then configure with --fresh."
      )
    endif()
  endif()
  if(cuda_host_is_passed)
    set(CMAKE_CUDA_HOST_COMPILER "${cuda_host}")
    list(APPEND changed_variables CMAKE_CUDA_HOST_COMPILER)
    return(PROPAGATE changed_variables CMAKE_CUDA_HOST_COMPILER)
  endif()
endfunction()

# For a choice that the module could not make, or made before the C++ compiler was known.
function(_cuda_debug_check_host_compiler_follows)
  if(NOT cuda_id STREQUAL "NVIDIA" OR NOT CMAKE_CXX_COMPILER_LOADED OR NOT cuda_host)
    return()
  elseif(cuda_host_is_passed AND NOT _CUDA_DEBUG_HOST_REASON STREQUAL "cxx")
    return()
  endif()
  _cuda_debug_cxx_compiler(cxx)
  _cuda_debug_same_compiler(same "${cxx}" "${cuda_host}")
  if(NOT same)
    _cuda_debug_warn(
      host-compiler-differs
      "C++ files are compiled with ${cxx} and .cu files with ${cuda_host}, which was settled first."
      "Include the module before project(), name CXX before CUDA among its languages, and configure with --fresh."
    )
  endif()
endfunction()

# CMake puts the host compiler's library folders on C++ link lines. Those of an older GCC would hide
# the libstdc++ that the C++ files need, while the newer one serves both.
function(_cuda_debug_link_newer_standard_library)
  if(NOT CMAKE_CXX_COMPILER_LOADED OR MSVC OR cuda_host STREQUAL CMAKE_CXX_COMPILER)
    return()
  endif()
  set(gcc_folder "/gcc/[^/;]+/([0-9.]+)(;|$)")
  string(REGEX MATCH "${gcc_folder}" found "${CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES}")
  set(cxx_gcc "${CMAKE_MATCH_1}")
  if(
    CMAKE_CUDA_IMPLICIT_LINK_DIRECTORIES MATCHES "${gcc_folder}"
    AND CMAKE_MATCH_1 VERSION_LESS cxx_gcc
  )
    foreach(folder IN LISTS CMAKE_CUDA_IMPLICIT_LINK_DIRECTORIES)
      if(EXISTS "${folder}/libstdc++.so" AND NOT EXISTS "${folder}/libcudart_static.a")
        list(REMOVE_ITEM CMAKE_CUDA_IMPLICIT_LINK_DIRECTORIES "${folder}")
      endif()
    endforeach()
    _cuda_debug_note("C++ programs link the libstdc++ of GCC ${cxx_gcc}, the newer of the two")
    list(APPEND changed_variables CMAKE_CUDA_IMPLICIT_LINK_DIRECTORIES)
    return(PROPAGATE changed_variables CMAKE_CUDA_IMPLICIT_LINK_DIRECTORIES)
  endif()
endfunction()
