# Under Visual Studio, NVIDIA's rules hand nvcc a target's C++ definitions as well as its CUDA ones,
# whatever language a generator expression names. UseHostDefines turns that off for a file.

# Reads `facts` and cuda_sources.
function(_cuda_debug_keep_host_macros_from_msbuild target)
  _cuda_debug_data(host_only macros hostOnly)
  list(JOIN host_only "|" names)
  foreach(config IN LISTS configs)
    if(NOT ";${facts}" MATCHES ";(C|CXX) ${config} (define|unsure) (${names})(=|;|$)")
      continue()
    endif()
    _cuda_debug_note("${config} keeps MSBuild from handing ${CMAKE_MATCH_3} to nvcc" "${target}")
    _cuda_debug_in_configurations(condition "${config}")
    set_property(
      SOURCE ${cuda_sources}
      DIRECTORY "${directory}"
      APPEND
      PROPERTY VS_SETTINGS "$<${condition}:UseHostDefines=false>"
    )

    _cuda_debug_inherited_definitions(definitions "${target}")
    list(FILTER definitions EXCLUDE REGEX "^(${names})(=|$)")
    _cuda_debug_for_cuda_in(condition "${config}")
    set_property(
      TARGET "${target}"
      APPEND
      PROPERTY COMPILE_DEFINITIONS "$<${condition}:${definitions}>"
    )
  endforeach()
endfunction()

# What .cu files would lose in `config`, and still get in the other configurations: the definitions
# in the C++ flag strings, such as WIN32, and those that MSBuild adds itself.
function(_cuda_debug_inherited_definitions out target)
  string(TOUPPER "CMAKE_CXX_FLAGS_${config}" variable)
  get_directory_property(shared DIRECTORY "${directory}" DEFINITION CMAKE_CXX_FLAGS)
  get_directory_property(own DIRECTORY "${directory}" DEFINITION ${variable})
  separate_arguments(definitions WINDOWS_COMMAND "${shared} ${own}")
  list(FILTER definitions INCLUDE REGEX "^[-/]D[A-Za-z0-9_]+(=[A-Za-z0-9_.]*)?$")
  list(TRANSFORM definitions REPLACE "^[-/]D" "")

  if(facts MATCHES " ${config} define _UNICODE=")
    list(APPEND definitions _UNICODE UNICODE)
  elseif(NOT facts MATCHES " ${config} define _SBCS=")
    list(APPEND definitions _MBCS)
  endif()
  get_property(type TARGET "${target}" PROPERTY TYPE)
  if(type MATCHES "^(SHARED|MODULE)_LIBRARY$")
    list(APPEND definitions _WINDLL)
  endif()
  set(${out} "${definitions}" PARENT_SCOPE)
endfunction()
