# Under the Visual Studio generators, -T chooses both nvcc and its host compiler.

# Just before CMake identifies nvcc, where it would stop with "No CUDA toolset found".
function(_cuda_debug_check_cuda_toolset)
  if(CMAKE_VS_PLATFORM_TOOLSET_CUDA OR NOT CMAKE_GENERATOR MATCHES "Visual Studio")
    return()
  endif()
  set(
    fix
    "Install the CUDA Toolkit with its \"Visual Studio Integration\" component, after Visual Studio."
  )
  _cuda_debug_choose_cuda_compiler()
  if(NOT toolkit_problem)
    cmake_path(GET chosen_compiler PARENT_PATH bin)
    cmake_path(GET bin PARENT_PATH root)
    if(EXISTS "${root}/extras/visual_studio_integration/MSBuildExtensions")
      _cuda_debug_toolset_option(option "cuda=${root}")
      set(fix "Configure with --fresh ${option}.")
    endif()
  endif()
  _cuda_debug_stop(
    no-cuda-toolset
    "No CUDA toolset found: this Visual Studio has none of NVIDIA's build rules in its BuildCustomizations folder. CUDA's installer copies them only into a Visual Studio that is there before it, and not into the Build Tools."
    "${fix} Or use Ninja, as the preset debug-x64 does, which needs no such rules."
  )
endfunction()

# Once CUDA is detected. CMake's detection allows any cl.exe; its next test and the build do not.
function(_cuda_debug_check_visual_studio_toolset)
  _cuda_debug_describe_toolkit("${cuda_nvcc}")
  _cuda_debug_read_host_limits("${toolkit_include}/crt/host_config.h" MSVC)
  string(REGEX REPLACE "^([0-9]+)[.]([0-9]+).*" "\\1\\2" number "${CMAKE_CUDA_SIMULATE_VERSION}")
  set(flags "${CMAKE_CUDA_FLAGS} $ENV{NVCC_PREPEND_FLAGS} $ENV{NVCC_APPEND_FLAGS}")
  if(
    newest_accepted
    AND number GREATER newest_accepted
    AND NOT flags MATCHES "-allow-unsupported-compiler"
  )
    _cuda_debug_newest_accepted_toolset(toolset)
    if(toolset)
      _cuda_debug_toolset_option(option "version=${toolset}")
      set(fix "Configure with --fresh ${option}.")
    else()
      string(REGEX REPLACE "^19" "14." toolset "${newest_accepted}")
      _cuda_debug_toolset_option(option "version=<its version>")
      set(
        fix
        "Add an MSVC toolset up to ${toolset} in the Visual Studio Installer, and configure with --fresh ${option}. Or use a newer toolkit."
      )
    endif()
    _cuda_debug_stop(
      visual-studio-toolset
      "Visual Studio's cl.exe is _MSC_VER ${number}, and CUDA ${cuda_version} accepts _MSC_VER up to ${newest_accepted}."
      "${fix}"
    )
  endif()
  _cuda_debug_warn_of_ignored_host_compiler()
endfunction()

# Toolset 14.nn holds the cl.exe whose _MSC_VER is 19nn.
function(_cuda_debug_newest_accepted_toolset out)
  string(REGEX REPLACE ",version=.*" "" instance "${CMAKE_GENERATOR_INSTANCE}")
  _cuda_debug_glob(toolsets "${instance}/VC/Tools/MSVC" "14.*")
  set(${out} "" PARENT_SCOPE)
  foreach(toolset IN LISTS toolsets)
    string(REGEX MATCH "/(14[.]([0-9]+))[^/]*$" found "${toolset}")
    if(found AND NOT "19${CMAKE_MATCH_2}" GREATER newest_accepted)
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
  _cuda_debug_toolset_option(option "version=${toolset}")
  _cuda_debug_warn(
    visual-studio-toolset
    "Visual Studio ignores the host compiler ${wanted}: nvcc gets the cl.exe that C++ files get."
    "Unset CMAKE_CUDA_HOST_COMPILER and CUDAHOSTCXX, and configure with --fresh ${option}."
  )
endfunction()

# The -T in use, with <field> added or replaced.
function(_cuda_debug_toolset_option out field)
  string(REGEX MATCH "^[a-z]+=" key "${field}")
  string(REPLACE "," ";" fields "${CMAKE_GENERATOR_TOOLSET}")
  list(FILTER fields EXCLUDE REGEX "^(host=|${key})")
  list(APPEND fields host=x64 "${field}")
  list(JOIN fields "," text)
  set(${out} "-T \"${text}\"" PARENT_SCOPE)
endfunction()

# NVIDIA's rules hand nvcc the target's C++ definitions as well as its CUDA ones, whatever language
# a generator expression names. UseHostDefines turns that off for a file. The flag strings' other
# definitions, such as WIN32, are then given to it directly.
function(_cuda_debug_keep_host_macros_from_msbuild target)
  _cuda_debug_data(host_only macros hostOnly)
  list(JOIN host_only "|" names)
  foreach(config IN LISTS configs)
    if(NOT ";${facts}" MATCHES ";(C|CXX) ${config} (define|unsure) (${names})(=|;|$)")
      continue()
    endif()
    _cuda_debug_note("${config} keeps the C++ definitions, ${CMAKE_MATCH_3} among them, from nvcc" "${target}")
    _cuda_debug_in_configurations(condition "${config}")
    set_property(
      SOURCE ${cuda_sources}
      DIRECTORY "${directory}"
      APPEND
      PROPERTY VS_SETTINGS "$<${condition}:UseHostDefines=false>"
    )

    string(TOUPPER "CMAKE_CXX_FLAGS_${config}" variable)
    get_directory_property(shared DIRECTORY "${directory}" DEFINITION CMAKE_CXX_FLAGS)
    get_directory_property(own DIRECTORY "${directory}" DEFINITION ${variable})
    separate_arguments(definitions WINDOWS_COMMAND "${shared} ${own}")
    list(FILTER definitions INCLUDE REGEX "^[-/]D[A-Za-z0-9_]+(=[A-Za-z0-9_.]*)?$")
    list(TRANSFORM definitions REPLACE "^[-/]D" "")
    list(FILTER definitions EXCLUDE REGEX "^(${names})(=|$)")
    _cuda_debug_for_cuda_in(condition "${config}")
    set_property(
      TARGET "${target}"
      APPEND
      PROPERTY COMPILE_DEFINITIONS "$<${condition}:${definitions}>"
    )
  endforeach()
endfunction()
