# C++ files that are compiled by nvcc, behind a wrapper such as Kokkos's. The launcher reaches them,
# or a warning names them.

_cuda_debug_use(base/encoding base/files base/hooks base/messages base/properties base/store)
_cuda_debug_use(project/variables core/launcher/session core/levels)
_cuda_debug_reads(variables CMAKE_CXX_COMPILER CMAKE_CXX_COMPILER_ARG1 CMAKE_CXX_COMPILE_OBJECT)

function(_cuda_debug_reach_wrappers group targets)
  _cuda_debug_unpack(${group} context languages facts directory debug_configs CudaDebug_MATCH_NUMERICS)
  _cuda_debug_flags_of(flags "${directory}" CXX Debug)
  if(facts MATCHES " has device-debug" OR " ${flags} " MATCHES " (-G|--device-debug) ")
    set(debug_configs "")
  endif()
  if(NOT "CXX" IN_LIST languages OR NOT (debug_configs OR CudaDebug_MATCH_NUMERICS))
    return()
  endif()
  list(GET targets 0 first)
  _cuda_debug_get_target("${first}" rule_launch_compile cxx_compiler_launcher)
  _cuda_debug_once(wrapper _cuda_debug_find_wrapper "${directory}" "${rule_launch_compile};${cxx_compiler_launcher}")
  if(NOT wrapper)
    return()
  endif()

  _cuda_debug_once(session _cuda_debug_open_session ${context} "")
  _cuda_debug_unpack(${session} prefix script_name has_debug_flags has_numerics)
  if(prefix)
    set_property(TARGET ${targets} PROPERTY RULE_LAUNCH_COMPILE "${prefix} ${rule_launch_compile}")
    # Makefiles notice a change of flags, and none of a launch rule.
    set_property(
      TARGET ${targets}
      APPEND
      PROPERTY COMPILE_DEFINITIONS CUDA_DEBUG_SESSION_${script_name}
    )
  endif()
  if(CudaDebug_MATCH_NUMERICS AND NOT has_numerics)
    _cuda_debug_warn_of_unmatched_numerics("nvcc behind ${wrapper}" ${targets})
  endif()
  if(has_debug_flags)
    _cuda_debug_summarize(reach "Debug's flags for nvcc behind a wrapper, by cuda-debug-nvcc" ${targets})
    # So that an entry of the focus that names them is known to match.
    foreach(target IN LISTS targets)
      _cuda_debug_get_target("${target}" sources source_dir)
      _cuda_debug_mask(sources "${sources}")
      _cuda_debug_mask(folder "${source_dir}")
      list(TRANSFORM sources PREPEND "${folder}/" REGEX "^[^/]")
      _cuda_debug_choose_levels("${target}" "${sources}")
    endforeach()
  elseif(debug_configs)
    _cuda_debug_warn(
      nvcc-behind-launcher
      "C++ files are compiled through ${wrapper}, which runs nvcc, so the module cannot give their kernels -G."
      "Set CudaDebug_LAUNCHER to ON, add -G to CMAKE_CXX_FLAGS_DEBUG, or compile the kernels as CMake's CUDA language."
      ${targets}
    )
  endif()
endfunction()

# The program in a C++ compile's command that is nvcc or a script that runs it; or nothing.
function(_cuda_debug_find_wrapper out directory launchers)
  set(${out} "" PARENT_SCOPE)
  set(command "${launchers}")
  foreach(name IN ITEMS COMPILER COMPILER_ARG1 COMPILE_OBJECT)
    _cuda_debug_own_variable(value "${directory}" CMAKE_CXX_${name})
    list(APPEND command "${value}")
  endforeach()
  separate_arguments(words NATIVE_COMMAND "${launchers}")
  string(REPLACE " " ";" pieces "${command}")
  list(FILTER pieces EXCLUDE REGEX "^([-<]|$)")
  foreach(word IN LISTS command words pieces)
    _cuda_debug_locate_program(program "${word}")
    set(lines "")
    if(program)
      file(SIZE "${program}" size)
      if(size LESS 200000)
        file(STRINGS "${program}" lines REGEX "^[^#]*(nvcc|NVCC)" LIMIT_COUNT 1)
      endif()
    endif()
    if(lines OR word MATCHES "(^|/)(nvcc|nvcc_wrapper|kokkos_launch_compiler)([.]exe)?$")
      set(${out} "${word}" PARENT_SCOPE)
    endif()
  endforeach()
endfunction()
