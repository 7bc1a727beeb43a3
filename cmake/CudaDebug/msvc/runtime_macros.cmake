# _DEBUG and the iterator debug level, which the linker compares between C++ objects as it does the
# runtime.

_cuda_debug_use(base/messages base/store options/facts project/additions project/groups)
_cuda_debug_use(msvc/link_sets)

function(_cuda_debug_check_runtime_macros targets config runtime)
  set(written "")
  set(unwritten "")
  foreach(target IN LISTS targets)
    _cuda_debug_unpack_target("${target}" languages)
    if(NOT languages MATCHES "CXX|CUDA")
      continue()
    endif()
    _cuda_debug_check_debug_macro(${group} "${target}" "${config}" ${runtime})
    _cuda_debug_iterator_level(level ${group} "${config}" ${runtime})
    if(level STREQUAL "")
      list(APPEND unwritten "${target}")
    elseif(NOT level MATCHES "^[012]$")
      return()
    else()
      list(APPEND written "${level} ${target}")
    endif()
  endforeach()
  if(written)
    _cuda_debug_share_iterator_level("${written}" "${unwritten}" "${config}" ${runtime})
  endif()
endfunction()

# The value that a group's C++ code sees, in whichever language: empty if none, "?" if unknown.
function(_cuda_debug_cxx_macro_value out group config name)
  _cuda_debug_unpack(${group} facts languages)
  _cuda_debug_macro_state(state "${facts}" "${config}" "CXX ${name}")
  if(state MATCHES "^no " AND "CUDA" IN_LIST languages)
    _cuda_debug_macro_state(state "${facts}" "${config}" "CUDA ${name}")
  endif()
  string(REGEX REPLACE "^(no .*|[^=]*=)" "" value "${state}")
  set(${out} "${value}" PARENT_SCOPE)
endfunction()

function(_cuda_debug_check_debug_macro group target config runtime)
  _cuda_debug_unpack(${group} facts)
  _cuda_debug_select_facts(undefined "${facts}" "${config}" "CXX|CUDA undefine")
  _cuda_debug_cxx_macro_value(value ${group} "${config}" _DEBUG)
  if(NOT runtime MATCHES "d$" AND NOT value MATCHES "^[?]?$")
    _cuda_debug_error(
      msvc-runtime-macro
      "${target} defines _DEBUG in ${config}, whose runtime is /${runtime}. The C++ headers would then ask for the debug runtime, and the link would fail."
      "Remove the definition: the compiler defines _DEBUG with /MDd and /MTd. For debugging code of your own, use another macro."
    )
  elseif(runtime MATCHES "d$" AND "_DEBUG" IN_LIST undefined)
    _cuda_debug_error(
      msvc-runtime-macro
      "${target} undefines _DEBUG in ${config}, whose runtime is /${runtime}. The C++ headers would then ask for the release runtime, and the link would fail."
      "Remove the option. For the release runtime in ${config}, pass -DCMAKE_MSVC_RUNTIME_LIBRARY=MultiThreadedDLL."
    )
  endif()
endfunction()

# _ITERATOR_DEBUG_LEVEL, or the level that its two older spellings stand for.
function(_cuda_debug_iterator_level out group config runtime)
  _cuda_debug_cxx_macro_value(level ${group} "${config}" _ITERATOR_DEBUG_LEVEL)
  _cuda_debug_cxx_macro_value(debugging ${group} "${config}" _HAS_ITERATOR_DEBUGGING)
  _cuda_debug_cxx_macro_value(checked ${group} "${config}" _SECURE_SCL)
  if(NOT level STREQUAL "")
    # The newer macro stands.
  elseif(debugging STREQUAL "?" OR checked STREQUAL "?")
    set(level "?")
  elseif(debugging)
    set(level 2)
  elseif(debugging STREQUAL "" AND runtime MATCHES "d$")
    # _SECURE_SCL alone changes nothing in the debug runtime.
  elseif(checked)
    set(level 1)
  elseif(NOT "${debugging}${checked}" STREQUAL "")
    set(level 0)
  endif()
  set(${out} "${level}" PARENT_SCOPE)
endfunction()

# <written> is a list of "<level> <target>", and <unwritten> has the targets with the default level.
function(_cuda_debug_share_iterator_level written unwritten config runtime)
  set(default_level 0)
  if(runtime MATCHES "d$")
    set(default_level 2)
  endif()
  _cuda_debug_describe_uses(text "${written}" _ITERATOR_DEBUG_LEVEL=)
  string(SUBSTRING "${written}" 0 1 level)
  list(FILTER written EXCLUDE REGEX "^${level} ")
  if(written)
    _cuda_debug_error(
      msvc-runtime-macro
      "Targets that are linked together disagree in ${config}, and the linker would stop with LNK2038: ${text}."
      "Define the level once, with add_compile_definitions() in the top CMakeLists.txt, or not at all."
    )
  elseif(level GREATER 1 AND default_level EQUAL 0)
    _cuda_debug_error(
      msvc-runtime-macro
      "${config} has ${text}, which needs the debug runtime, and its runtime is /${runtime}."
      "Wrap the definition in $<$<CONFIG:Debug>:...>."
    )
  elseif(unwritten AND NOT level EQUAL default_level)
    set(definition _ITERATOR_DEBUG_LEVEL=${level})
    _cuda_debug_add_when("${unwritten}" COMPILE_DEFINITIONS "${config}" ${definition})
    _cuda_debug_note("${config} gets ${definition} from a target that it is linked with" ${unwritten})
  endif()
endfunction()
