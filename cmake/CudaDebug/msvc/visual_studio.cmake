# Under the Visual Studio generators, -T chooses both nvcc and its host compiler.

_cuda_debug_use(base/files base/hooks base/messages base/store toolchain/find_toolkit)
_cuda_debug_use(toolchain/host_limits project/variables)
_cuda_debug_hook(_cuda_debug_forward_unknown_flags directory)

# Where CMake would stop with "No CUDA toolset found", or check_language(CUDA) would answer no in
# silence. <occasion> is enable or check; a project that checks can do without CUDA.
function(_cuda_debug_check_cuda_toolset occasion)
  if(CMAKE_VS_PLATFORM_TOOLSET_CUDA OR NOT CMAKE_GENERATOR MATCHES "Visual Studio")
    return()
  endif()
  set(
    what
    "No CUDA toolset found: this Visual Studio has none of NVIDIA's build rules in its BuildCustomizations folder. CUDA's installer copies them only into a Visual Studio that it finds."
  )
  set(
    fix
    "Install the CUDA Toolkit with its \"Visual Studio Integration\" component, after Visual Studio."
  )
  _cuda_debug_choose_cuda_compiler()
  string(REGEX REPLACE "/bin/[^/]*$" "" root "${chosen_compiler}")
  if(NOT toolkit_problem AND EXISTS "${root}/extras/visual_studio_integration/MSBuildExtensions")
    _cuda_debug_toolset_option(option "cuda=${root}")
    set(fix "Configure with --fresh ${option}.")
  endif()
  string(APPEND fix " Or use Ninja, as the preset debug-x64 does, which needs no such rules.")
  if(occasion STREQUAL "enable")
    _cuda_debug_error(no-cuda-toolset "${what}" "${fix}")
  elseif(NOT toolkit_problem)
    _cuda_debug_warn(no-cuda-toolset "check_language(CUDA) will fail. ${what}" "${fix}")
    # At once, as the project may well stop before the summary.
    _cuda_debug_print_warnings("${CudaDebug_STRICT}")
  endif()
endfunction()

# Once CUDA is detected. CMake's detection allows any cl.exe; its next test and the build do not.
function(_cuda_debug_check_visual_studio_toolset toolkit)
  _cuda_debug_unpack(${toolkit} cuda_version)
  _cuda_debug_read_host_limits(${toolkit} MSVC)
  string(REGEX REPLACE "^([0-9]+)[.]([0-9]+).*" "\\1\\2" number "${CMAKE_CUDA_SIMULATE_VERSION}")
  set(flags "${CMAKE_CUDA_FLAGS} $ENV{NVCC_PREPEND_FLAGS} $ENV{NVCC_APPEND_FLAGS}")
  if(newest AND number GREATER newest AND NOT flags MATCHES "-allow-unsupported-compiler")
    _cuda_debug_newest_toolset(toolset ${newest})
    if(toolset)
      _cuda_debug_toolset_option(option "version=${toolset}" ${toolset})
      set(fix "Configure with --fresh ${option}.")
    else()
      string(REGEX REPLACE "^19" "14." toolset "${newest}")
      _cuda_debug_toolset_option(option "version=<its version>" ${toolset})
      set(
        fix
        "Add an MSVC toolset up to ${toolset} in the Visual Studio Installer, and configure with --fresh ${option}. Or use a newer toolkit."
      )
    endif()
    _cuda_debug_error(
      visual-studio-toolset
      "Visual Studio's cl.exe is _MSC_VER ${number}, and CUDA ${cuda_version} accepts _MSC_VER up to ${newest}."
      "${fix}"
    )
  endif()
  _cuda_debug_warn_of_ignored_host_compiler()
endfunction()

# Toolset 14.nn holds the cl.exe whose _MSC_VER is 19nn.
function(_cuda_debug_newest_toolset out newest)
  string(REGEX REPLACE ",version=.*" "" instance "${CMAKE_GENERATOR_INSTANCE}")
  _cuda_debug_glob(toolsets "${instance}/VC/Tools/MSVC" "14.*")
  set(${out} "" PARENT_SCOPE)
  foreach(toolset IN LISTS toolsets)
    string(REGEX MATCH "/(14[.]([0-9]+))[^/]*$" found "${toolset}")
    if(found AND NOT "19${CMAKE_MATCH_2}" GREATER newest)
      set(${out} "${CMAKE_MATCH_1}" PARENT_SCOPE)
      return()
    endif()
  endforeach()
endfunction()

function(_cuda_debug_warn_of_ignored_host_compiler)
  set(wanted "$ENV{CUDAHOSTCXX}")
  if(wanted STREQUAL "")
    set(wanted "${CMAKE_CUDA_HOST_COMPILER}")
  endif()
  cmake_path(CONVERT "${wanted}" TO_CMAKE_PATH_LIST wanted)
  if(wanted STREQUAL "" OR wanted STREQUAL "${CMAKE_CXX_COMPILER}")
    return()
  endif()
  set(toolset "<toolset>")
  if(wanted MATCHES "/MSVC/(14[.][0-9]+)")
    set(toolset "${CMAKE_MATCH_1}")
  endif()
  _cuda_debug_toolset_option(option "version=${toolset}" ${toolset})
  _cuda_debug_warn(
    visual-studio-toolset
    "Visual Studio ignores the host compiler ${wanted}: nvcc gets the cl.exe that C++ files get."
    "Unset CMAKE_CUDA_HOST_COMPILER and CUDAHOSTCXX, and configure with --fresh ${option}."
  )
endfunction()

# _cuda_debug_toolset_option(<out> <field> [<MSVC version>])
# The -T in use, with <field> added or replaced. CMake refuses a version of another platform toolset
# than the one named first: 14.2x is v142, and so on, but v143 goes up to 14.49.
function(_cuda_debug_toolset_option out field)
  string(REGEX MATCH "^[a-z]+=" key "${field}")
  string(REPLACE "," ";" fields "${CMAKE_GENERATOR_TOOLSET}")
  list(FILTER fields EXCLUDE REGEX "^(host=|${key})")
  if("${ARGN}" MATCHES "^14[.]([0-9])")
    string(REPLACE v144 v143 platform_toolset "v14${CMAKE_MATCH_1}")
    if(NOT platform_toolset STREQUAL "${CMAKE_VS_PLATFORM_TOOLSET}")
      list(FILTER fields INCLUDE REGEX "=")
      list(PREPEND fields ${platform_toolset})
    endif()
  endif()
  list(APPEND fields host=x64 "${field}")
  list(JOIN fields "," text)
  set(${out} "-T \"${text}\"" PARENT_SCOPE)
endfunction()

# Other generators always let nvcc hand on flags such as -W4, -bigobj and -EHsc. These do from 4.3.
function(_cuda_debug_forward_unknown_flags toolkit)
  _cuda_debug_unpack(${toolkit} cuda_version)
  if(
    CMAKE_GENERATOR MATCHES "Visual Studio"
    AND CMAKE_VERSION VERSION_LESS 4.3
    AND cuda_version VERSION_GREATER_EQUAL 10.2.89
  )
    _cuda_debug_assign(CMAKE_CUDA_FLAGS "-forward-unknown-to-host-compiler ${CMAKE_CUDA_FLAGS}")
  endif()
endfunction()
