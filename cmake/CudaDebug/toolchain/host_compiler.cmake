# Chooses nvcc's host compiler.

_cuda_debug_use(base/data base/files base/messages toolchain/host_limits toolchain/identify)

# Sets chosen_host, host_reason (cxx, explicit or fallback), host_remark (a note or a warning's text
# that holds for as long as the choice does), and host_problem: a diagnostic if nothing can work.
function(_cuda_debug_choose_host_compiler toolkit)
  set(host_problem "")
  set(host_remark "")
  set(host_reason explicit)
  # In the order in which nvcc and CMake heed them.
  _cuda_debug_early_flags(flags)
  _cuda_debug_ccbin_in(named "${flags}")
  set(source "-ccbin in the CUDA flags")
  if(named STREQUAL "" AND NOT "$ENV{CUDAHOSTCXX}" STREQUAL "")
    set(named "$ENV{CUDAHOSTCXX}")
    set(source "The environment variable CUDAHOSTCXX")
  elseif(named STREQUAL "" AND CMAKE_CUDA_HOST_COMPILER)
    set(named "${CMAKE_CUDA_HOST_COMPILER}")
    set(source CMAKE_CUDA_HOST_COMPILER)
  endif()
  _cuda_debug_locate_program(chosen_host "${named}")
  _cuda_debug_is_launcher(is_launcher "${chosen_host}")
  if(is_launcher)
    set(host_remark "${source} is ${chosen_host}, which is ccache or the like and no compiler")
    string(APPEND host_remark "; nvcc gets the compiler behind it")
    _cuda_debug_behind_launcher(chosen_host "${chosen_host}" "")
    set(named "${chosen_host}")
  endif()

  if(IS_DIRECTORY "${named}")
    set(chosen_host "${named}")
  elseif(named STREQUAL "")
    _cuda_debug_follow_cxx_compiler(${toolkit})
  else()
    set(refusal "there is no such program")
    if(chosen_host)
      _cuda_debug_host_refusal(refusal ${toolkit} "${chosen_host}")
    endif()
    if(refusal)
      _cuda_debug_host_install_advice(install ${toolkit})
      _cuda_debug_diagnostic(
        host_problem
        host-compiler-refused
        "${source} names ${named} as the host compiler, but ${refusal}."
        "Unset it, and the module chooses one; or name another. ${install} if there is none."
      )
    endif()
  endif()
  return(PROPAGATE chosen_host host_reason host_remark host_problem)
endfunction()

function(_cuda_debug_follow_cxx_compiler toolkit)
  _cuda_debug_cxx_compiler(chosen_host)
  set(host_problem "")
  set(host_reason cxx)
  set(refusal "no C++ compiler was found")
  if(chosen_host)
    _cuda_debug_host_refusal(refusal ${toolkit} "${chosen_host}")
  endif()
  if(refusal)
    _cuda_debug_best_accepted_compiler(chosen_host ${toolkit} "${chosen_host}")
    set(host_reason fallback)
    set(host_remark "${refusal}" PARENT_SCOPE)
  endif()
  # conda's activation passes -ccbin too, and nvcc warns unless both are spelled alike.
  _cuda_debug_ccbin_in(prepended "$ENV{NVCC_PREPEND_FLAGS}")
  if(NOT chosen_host)
    _cuda_debug_host_install_advice(install ${toolkit})
    _cuda_debug_diagnostic(
      host_problem
      no-host-compiler
      "nvcc has no host compiler that it accepts: ${refusal}."
      "${install}, or use a newer toolkit. For a compiler that is not on PATH, pass -DCMAKE_CUDA_HOST_COMPILER=<path>."
    )
  elseif(IS_ABSOLUTE "${prepended}" AND NOT IS_DIRECTORY "${prepended}")
    _cuda_debug_same_compiler(same "${prepended}" "${chosen_host}")
    if(same)
      set(chosen_host "${prepended}")
    endif()
  endif()
  return(PROPAGATE chosen_host host_reason host_problem)
endfunction()

# The last -ccbin, which is the one that wins.
function(_cuda_debug_ccbin_in out flags)
  separate_arguments(words NATIVE_COMMAND "${flags}")
  string(REGEX MATCH ".*;(-ccbin|--compiler-bindir)[=;]([^;]+)" found ";${words}")
  set(${out} "${CMAKE_MATCH_2}" PARENT_SCOPE)
endfunction()

# The C++ compilers on this machine that build for the same system as <cxx>.
function(_cuda_debug_list_host_compilers out cxx)
  set(prefixes "${CMAKE_HOST_SYSTEM_PROCESSOR}-conda-linux-gnu-|")
  if(CMAKE_CROSSCOMPILING)
    string(REGEX MATCH "[^/]*-linux-[a-z]+-" prefixes "${cxx}")
  endif()
  _cuda_debug_environment_paths(directories "" PATH)
  _cuda_debug_glob(toolsets /opt/rh "*toolset-*/root/usr/bin")
  _cuda_debug_ccbin_in(prepended "$ENV{NVCC_PREPEND_FLAGS}")
  set(candidates "${cxx}" "${prepended}" "$ENV{NVCC_CCBIN}")
  if(CMAKE_SYSTEM_NAME STREQUAL "Windows")
    list(APPEND candidates cl)
  else()
    foreach(directory IN LISTS directories toolsets)
      _cuda_debug_glob(programs "${directory}" "*++*")
      list(FILTER programs INCLUDE REGEX "/(${prefixes})(clang|g)[+][+](-[0-9.]+)?$")
      list(APPEND candidates ${programs})
    endforeach()
  endif()

  set(compilers "")
  set(real_paths "")
  foreach(candidate IN LISTS candidates)
    _cuda_debug_locate_program(compiler "${candidate}")
    _cuda_debug_is_launcher(is_launcher "${compiler}")
    if(compiler AND NOT is_launcher)
      file(REAL_PATH "${compiler}" real)
      if(NOT real IN_LIST real_paths)
        list(APPEND real_paths "${real}")
        list(APPEND compilers "${compiler}")
      endif()
    endif()
  endforeach()
  set(${out} "${compilers}" PARENT_SCOPE)
endfunction()

# The newest accepted compiler of the most preferred kind.
function(_cuda_debug_best_accepted_compiler out toolkit cxx)
  _cuda_debug_list_host_compilers(compilers "${cxx}")
  set(${out} "" PARENT_SCOPE)
  set(best 0)
  foreach(compiler IN LISTS compilers)
    _cuda_debug_host_refusal(refusal ${toolkit} "${compiler}")
    _cuda_debug_identify_compiler("${compiler}")
    _cuda_debug_data(rank compilers host "${compiler_id}" rank)
    if(NOT refusal AND "1.0${rank}.${compiler_version}" VERSION_GREATER best)
      set(${out} "${compiler}" PARENT_SCOPE)
      set(best "1.0${rank}.${compiler_version}")
    endif()
  endforeach()
endfunction()

function(_cuda_debug_describe_host_fallback out refusal host)
  _cuda_debug_diagnostic(
    diagnostic
    host-compiler-differs
    "The C++ compiler ${refusal}. So .cu files are compiled with ${host}."
    "For one compiler in both, configure with --fresh -DCMAKE_CXX_COMPILER=${host}, or use a newer toolkit. To keep two, pass -DCMAKE_CUDA_HOST_COMPILER=${host}."
  )
  set(${out} "${diagnostic}" PARENT_SCOPE)
endfunction()
