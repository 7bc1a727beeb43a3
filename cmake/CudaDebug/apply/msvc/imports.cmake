# Imported libraries: the runtime that each was built for, and the folder of its DLL.

_cuda_debug_use(base/messages base/properties base/store base/text policy/facts)
_cuda_debug_use(apply/coverage apply/groups apply/msvc/dlls)

# The facts "CXX <slot> import <DEBUG or RELEASE> <target>", for a C++ library.
function(_cuda_debug_read_import out context target)
  set(${out} "" PARENT_SCOPE)
  _cuda_debug_get_property(imported TARGET "${target}" PROPERTY IMPORTED)
  _cuda_debug_get_property(type TARGET "${target}" PROPERTY TYPE)
  if(NOT imported OR NOT type MATCHES "^(STATIC|SHARED|UNKNOWN)_LIBRARY$")
    return()
  endif()
  _cuda_debug_unpack(${context} configs)
  set(facts "")
  set(folders "")
  foreach(config IN LISTS configs)
    _cuda_debug_imported_configuration(build "${target}" "${config}")
    _cuda_debug_imported_property(location "${target}" IMPORTED_LOCATION "${build}")
    set(folder "")
    if(location MATCHES "[.][Dd][Ll][Ll]$")
      cmake_path(GET location PARENT_PATH folder)
    endif()
    list(APPEND folders "=${folder}")

    if(build MATCHES "^(DEBUG|RELEASE|RELWITHDEBINFO|MINSIZEREL)$")
      _cuda_debug_import_is_cxx(is_cxx "${target}" ${build} "${location}")
      string(REGEX REPLACE "^[RM].*" RELEASE build "${build}")
      _cuda_debug_slot(slot "${config}")
      if(is_cxx)
        list(APPEND facts "CXX ${slot} import ${build} ${target}")
      endif()
    endif()
  endforeach()
  _cuda_debug_add_dll_folders("${configs}" "${folders}")
  set(${out} "${facts}" PARENT_SCOPE)
endfunction()

# The build of <target> that CMake takes for <config>: a mapped one, the same, or the first listed.
function(_cuda_debug_imported_configuration out target config)
  string(TOUPPER "${config}" config)
  _cuda_debug_get_property(mapped TARGET "${target}" PROPERTY MAP_IMPORTED_CONFIG_${config})
  _cuda_debug_get_property(listed TARGET "${target}" PROPERTY IMPORTED_CONFIGURATIONS)
  string(TOUPPER "${mapped}" candidates)
  if(candidates STREQUAL "")
    string(TOUPPER "${config};;${listed}" candidates)
  endif()
  set(${out} "" PARENT_SCOPE)
  foreach(build IN LISTS candidates)
    string(REGEX REPLACE "^(.+)$" "_\\1" suffix "${build}")
    _cuda_debug_get_property(location TARGET "${target}" PROPERTY IMPORTED_LOCATION${suffix})
    _cuda_debug_get_property(library TARGET "${target}" PROPERTY IMPORTED_IMPLIB${suffix})
    if(location OR library)
      set(${out} "${build}" PARENT_SCOPE)
      return()
    endif()
  endforeach()
endfunction()

function(_cuda_debug_imported_property out target name build)
  _cuda_debug_get_property(value TARGET "${target}" PROPERTY "${name}_${build}")
  if(NOT value)
    _cuda_debug_get_property(value TARGET "${target}" PROPERTY ${name})
  endif()
  set(${out} "${value}" PARENT_SCOPE)
endfunction()

# A C library works with any runtime. A DLL's package does not give its language, but the index at
# the start of its .lib does: MSVC's C++ names begin with a question mark.
function(_cuda_debug_import_is_cxx out target build location)
  _cuda_debug_imported_property(languages "${target}" IMPORTED_LINK_INTERFACE_LANGUAGES ${build})
  _cuda_debug_imported_property(library "${target}" IMPORTED_IMPLIB ${build})
  if(NOT library)
    set(library "${location}")
  endif()
  set(evidence TRUE)
  if(languages)
    string(REGEX MATCH "CXX|CUDA" evidence "${languages}")
  elseif(EXISTS "${library}")
    set(cxx_name "^[?]([A-Za-z]|[?][0-9$])[^ ]*@@")
    file(STRINGS "${library}" evidence REGEX "${cxx_name}" LIMIT_COUNT 1 LIMIT_INPUT 1000000)
  endif()
  string(COMPARE NOTEQUAL "${evidence}" "" is_cxx)
  set(${out} "${is_cxx}" PARENT_SCOPE)
endfunction()

function(_cuda_debug_check_imports targets config runtime)
  string(TOUPPER "${config}" upper)
  set(other DEBUG)
  set(kind Debug)
  set(
    fix
    "Install its Release build, and before find_package() set(CMAKE_MAP_IMPORTED_CONFIG_${upper} ${config} Release \"\")."
  )
  if(runtime MATCHES "^(M.)d$")
    set(other RELEASE)
    set(kind Release)
    string(REPLACE MT MultiThreaded release "${CMAKE_MATCH_1}")
    string(REPLACE MD MultiThreadedDLL release "${release}")
    set(
      fix
      "Install its Debug build. Or keep -G and use the release runtime throughout, with -DCMAKE_MSVC_RUNTIME_LIBRARY=${release}."
    )
  endif()

  # A multi-configuration generator offers these two unasked, and most libraries come without them.
  _cuda_debug_get_property(is_seldom_built GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
  if(NOT upper MATCHES "^(RELWITHDEBINFO|MINSIZEREL)$")
    set(is_seldom_built FALSE)
  endif()

  foreach(target IN LISTS targets)
    _cuda_debug_describe_target("${target}")
    _cuda_debug_unpack(${group} facts)
    _cuda_debug_get_property(directory TARGET "${target}" PROPERTY BINARY_DIR)
    _cuda_debug_select_facts(imports "${facts}" CXX "${config}" import)
    list(FILTER imports INCLUDE REGEX "^${other} ")
    list(TRANSFORM imports REPLACE "^${other} " "")
    _cuda_debug_exclusions(excluded "${directory}")
    list(REMOVE_ITEM imports "" ${excluded})
    if(imports AND is_seldom_built)
      _cuda_debug_name_some(names ${imports})
      _cuda_debug_summarize(if_built "${config} would link the ${kind} build of ${names}, which has another runtime. ${fix} [msvc-import]" "${target}")
    elseif(imports)
      _cuda_debug_name_some(names ${imports})
      _cuda_debug_warn(
        msvc-import
        "${config} uses the runtime /${runtime}, but links the ${kind} build of the C++ library ${names}. The link will fail, or standard library objects that cross into it will be misread."
        "${fix} If nothing of the kind crosses, add the library to CudaDebug_EXCLUDE."
        "${target}"
      )
    endif()
  endforeach()
endfunction()
