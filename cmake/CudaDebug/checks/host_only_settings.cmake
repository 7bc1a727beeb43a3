# OpenMP and sanitizers that C++ files have, and the host half of .cu files lacks.

function(_cuda_debug_check_host_only_settings)
  foreach(config IN LISTS configs)
    _cuda_debug_select_facts(cxx_flags CXX "${config}" host)
    _cuda_debug_select_facts(cuda_flags CUDA "${config}" host)
    foreach(flag IN LISTS cxx_flags)
      if(flag MATCHES "openmp" AND NOT cuda_flags MATCHES "openmp")
        _cuda_debug_warn_of_openmp("${flag}")
      elseif(flag MATCHES "sanitize" AND NOT cuda_flags MATCHES "sanitize")
        _cuda_debug_host_flag_fix(fix "${flag}")
        _cuda_debug_warn(
          sanitizer-skips-cuda
          "C++ files have ${flag} and CUDA files do not, so host code in .cu files goes unchecked."
          "${fix}"
          ${targets}
        )
      endif()
    endforeach()
  endforeach()
endfunction()

function(_cuda_debug_host_flag_fix out flag)
  if(cuda_id STREQUAL "NVIDIA")
    string(REPLACE "," ",-fsanitize=" flag "${flag}")
    set(flag "-Xcompiler=${flag}")
  endif()
  set(
    ${out}
    "Add target_compile_options(<target> PRIVATE $<$<COMPILE_LANGUAGE:CUDA>:${flag}>)."
    PARENT_SCOPE
  )
endfunction()

function(_cuda_debug_warn_of_openmp flag)
  _cuda_debug_host_flag_fix(fix "${flag}")
  foreach(target IN LISTS targets)
    _cuda_debug_uses_openmp_in_cuda(uses "${target}")
    if(uses)
      _cuda_debug_warn(
        openmp-skips-cuda
        "CUDA files use OpenMP, but only C++ files have ${flag}, so their loops run on one thread."
        "${fix}"
        "${target}"
      )
    endif()
  endforeach()
endfunction()

# Reads the target's CUDA sources, and the headers of its own that they include.
function(_cuda_debug_uses_openmp_in_cuda out target)
  get_property(pending TARGET "${target}" PROPERTY _CUDA_DEBUG_SOURCES)
  get_property(include_directories TARGET "${target}" PROPERTY INCLUDE_DIRECTORIES)
  _cuda_debug_unwrap_items(include_directories "${include_directories}")
  set(${out} FALSE PARENT_SCOPE)
  set(seen "")
  while(NOT "${pending}" STREQUAL "")
    list(POP_FRONT pending file)
    if(file IN_LIST seen OR NOT EXISTS "${file}" OR IS_DIRECTORY "${file}")
      continue()
    endif()
    list(APPEND seen "${file}")
    file(READ "${file}" text)
    string(REGEX REPLACE "//[^\n]*|/[*][^*]*[*]+([^/*][^*]*[*]+)*/" "" text "${text}")
    if(text MATCHES "#[ \t]*pragma[ \t]+omp|_Pragma[ (]+\"omp|omp_get_|thrust::omp")
      set(${out} TRUE PARENT_SCOPE)
      return()
    endif()
    cmake_path(GET file PARENT_PATH beside)
    string(REGEX MATCHALL "#[ \t]*include[ \t]*\"[^\";\n]+" includes "${text}")
    list(TRANSFORM includes REPLACE "^[^\"]*\"" "")
    foreach(header IN LISTS includes)
      foreach(base IN LISTS beside include_directories)
        cmake_path(ABSOLUTE_PATH header BASE_DIRECTORY "${base}" NORMALIZE OUTPUT_VARIABLE path)
        list(APPEND pending "${path}")
      endforeach()
    endforeach()
  endwhile()
endfunction()
