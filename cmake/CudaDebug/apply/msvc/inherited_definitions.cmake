# Under Visual Studio, NVIDIA's rules hand nvcc a target's C++ definitions as well as its CUDA ones,
# whatever language a generator expression names. UseHostDefines turns that off for a file.

_cuda_debug_use(base/data base/messages base/properties base/store base/text policy/configurations)
_cuda_debug_use(policy/facts apply/additions apply/groups)

function(_cuda_debug_keep_host_macros_from_msbuild target)
  _cuda_debug_describe_target("${target}")
  _cuda_debug_unpack(${group} context facts)
  _cuda_debug_unpack(${context} configs)
  _cuda_debug_data(host_only macros hostOnly)
  list(JOIN host_only "|" names)
  _cuda_debug_get_property(directory TARGET "${target}" PROPERTY BINARY_DIR)
  foreach(config IN LISTS configs)
    _cuda_debug_select_facts(defined "${facts}" "C|CXX" "${config}" "(define|unsure)")
    if(NOT cuda_sources OR NOT ";${defined}" MATCHES ";(${names})(=|;|$)")
      continue()
    endif()
    _cuda_debug_note("${config} keeps MSBuild from handing ${CMAKE_MATCH_1} to nvcc" "${target}")
    _cuda_debug_in_configurations(condition "${config}")
    foreach(source IN LISTS cuda_sources)
      _cuda_debug_unmask(source "${source}")
      set_property(
        SOURCE "${source}"
        DIRECTORY "${directory}"
        APPEND
        PROPERTY VS_SETTINGS "$<${condition}:UseHostDefines=false>"
      )
    endforeach()
    _cuda_debug_inherited_definitions(definitions "${target}" "${config}" "${facts}")
    list(FILTER definitions EXCLUDE REGEX "^(${names})(=|$)")
    _cuda_debug_give_cuda(${group} "${target}" COMPILE_DEFINITIONS "${config}" "${definitions}")
  endforeach()
endfunction()

# What .cu files would lose in <config>, and still get in the other configurations: the definitions
# in the C++ flag strings, such as WIN32, and those that MSBuild adds itself.
function(_cuda_debug_inherited_definitions out target config facts)
  _cuda_debug_get_property(directory TARGET "${target}" PROPERTY BINARY_DIR)
  string(TOUPPER "CMAKE_CXX_FLAGS_${config}" variable)
  get_directory_property(shared DIRECTORY "${directory}" DEFINITION CMAKE_CXX_FLAGS)
  get_directory_property(own DIRECTORY "${directory}" DEFINITION "${variable}")
  separate_arguments(definitions WINDOWS_COMMAND "${shared} ${own}")
  list(FILTER definitions INCLUDE REGEX "^[-/]D[A-Za-z0-9_]+(=[A-Za-z0-9_.]*)?$")
  list(TRANSFORM definitions REPLACE "^[-/]D" "")

  _cuda_debug_select_facts(defined "${facts}" "C|CXX|CUDA" "${config}" define)
  if(";${defined}" MATCHES ";_UNICODE=")
    list(APPEND definitions _UNICODE UNICODE)
  elseif(NOT ";${defined}" MATCHES ";_SBCS=")
    list(APPEND definitions _MBCS)
  endif()
  _cuda_debug_get_property(type TARGET "${target}" PROPERTY TYPE)
  if(type MATCHES "^(SHARED|MODULE)_LIBRARY$")
    list(APPEND definitions _WINDLL)
  endif()
  set(${out} "${definitions}" PARENT_SCOPE)
endfunction()
