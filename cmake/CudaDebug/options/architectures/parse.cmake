# Turns any spelling of a list of architectures into CMake's, for one compiler.

_cuda_debug_use(base/data base/messages base/store options/architectures/advice)
_cuda_debug_use(options/architectures/native options/architectures/numbers)

# <source> says where the text came from, for messages. Sets:
#   architectures          the list, or OFF
#   architecture_problem   a diagnostic if the text cannot work, else empty
#   architecture_notes     encoded lines for the summary
function(_cuda_debug_parse_architectures toolkit text source)
  _cuda_debug_unpack(${toolkit} cuda_supported)
  set(architectures "")
  set(architecture_problem "")
  set(architecture_notes "")
  string(TOLOWER "${text}" tokens)
  string(REGEX REPLACE "[ \t]*([.][.]|[+])[ \t]*" "\\1" tokens "${tokens}")
  string(REGEX MATCHALL "[^; ,\t\r\n\"']+" tokens "${tokens}")
  if(tokens MATCHES "^(off|false|no|n|0|ignore|(.*-)?notfound)$")
    set(architectures OFF)
  elseif(tokens MATCHES "^all(-major)?$" AND tokens IN_LIST cuda_supported)
    set(architectures "${tokens}")
  else()
    foreach(token IN LISTS tokens)
      _cuda_debug_parse_architecture_token(${toolkit} "${token}" "${source}")
      list(APPEND architectures ${found})
      _cuda_debug_describe_missing(missing ${toolkit} "${asked}")
      if(architecture_problem)
        break()
      elseif(missing)
        list(APPEND architecture_notes "left out ${missing}")
      endif()
    endforeach()
    _cuda_debug_family_collisions(numbers "${architectures}")
    foreach(number IN LISTS numbers)
      list(REMOVE_ITEM architectures "${number}-real")
      list(TRANSFORM architectures REPLACE "^${number}$" "${number}-virtual")
      list(APPEND architecture_notes "sm_${number}f stands for sm_${number}, as nvcc refuses both")
    endforeach()
    list(REMOVE_DUPLICATES architectures)
  endif()
  return(PROPAGATE architectures architecture_problem architecture_notes)
endfunction()

# Sets `found`, architecture_problem, and `asked`: the numbers that a range or a family stands for.
function(_cuda_debug_parse_architecture_token toolkit token source)
  _cuda_debug_unpack(${toolkit} cuda_supported)
  set(number "(sm_?|compute_?)?([0-9]+)[.]?([0-9]?)")
  string(REGEX REPLACE "[+]ptx$" "" name "${token}")
  _cuda_debug_data(asked architectures families "${name}")
  set(found "")
  set(architecture_problem "")
  if(name MATCHES "^${number}([af]?)(-real|-virtual)?$")
    set(architecture "${CMAKE_MATCH_2}${CMAKE_MATCH_3}${CMAKE_MATCH_4}")
    set(suffix "${CMAKE_MATCH_5}")
    if(NOT name STREQUAL token AND suffix STREQUAL "-real")
      set(suffix "")
    elseif(name MATCHES "^compute" AND suffix STREQUAL "")
      set(suffix -virtual)
    endif()
    set(found "${architecture}${suffix}")
    if(NOT architecture IN_LIST cuda_supported)
      _cuda_debug_unsupported_architecture(architecture_problem ${toolkit} "${architecture}" "${source}")
    endif()
  elseif(name MATCHES "^${number}[.][.]${number}$")
    _cuda_debug_cover_range(${toolkit} ${CMAKE_MATCH_2}${CMAKE_MATCH_3} ${CMAKE_MATCH_5}${CMAKE_MATCH_6} "${source}")
  elseif(name MATCHES "^all(-major)?$")
    _cuda_debug_expand_architectures(found ${toolkit} "${name}")
  elseif(name STREQUAL "native")
    _cuda_debug_native_architectures(found ${toolkit})
    if(NOT found)
      _cuda_debug_diagnostic(
        architecture_problem
        native-without-gpu
        "\"native\" in ${source} means this machine's GPUs, and none was found."
        "Name the GPUs to build for, as in -DCudaDebug_ARCHITECTURES=86 or -DCudaDebug_ARCHITECTURES=all-major."
      )
    endif()
  elseif(asked)
    list(JOIN cuda_supported "|" supported)
    set(found "${asked}")
    list(FILTER found INCLUDE REGEX "^(${supported})$")
    if(NOT found)
      list(GET asked -1 member)
      _cuda_debug_unsupported_architecture(architecture_problem ${toolkit} ${member} "${name}, in ${source}")
    endif()
  else()
    _cuda_debug_diagnostic(
      architecture_problem
      bad-architecture
      "\"${name}\" in ${source} is not an architecture."
      "Write one like 86, 8.6, sm_86, 86-real, 8.6+PTX, 90a, Ampere, sm_75..sm_90, native, all or all-major."
    )
  endif()
  return(PROPAGATE found asked architecture_problem)
endfunction()

# The fewest architectures that cover <low>..<high>.
function(_cuda_debug_cover_range toolkit low high source)
  _cuda_debug_plain_architectures(numbers ${toolkit})
  _cuda_debug_numbers_between(inside ${low} ${high} "${numbers}")
  _cuda_debug_data(known architectures architectures)
  list(SORT known COMPARE NATURAL)
  _cuda_debug_numbers_between(asked ${low} ${high} "${known}")
  if(inside)
    _cuda_debug_lowest_of_each_major(chosen "${inside}")
    list(GET inside -1 highest)
    _cuda_debug_real_with_ptx(found ${highest} "${chosen};${highest}")
    return(PROPAGATE found asked)
  endif()
  _cuda_debug_describe_missing(missing ${toolkit} "${asked}")
  string(REGEX REPLACE "^(.+)$" " It lacks \\1." missing "${missing}")
  _cuda_debug_describe_supported(supported ${toolkit})
  _cuda_debug_diagnostic(
    architecture_problem
    empty-range
    "The range sm_${low}..sm_${high} in ${source} is empty: ${supported}.${missing}"
    "Give a range, lowest first, that holds one of those, or use another CUDA toolkit."
  )
  return(PROPAGATE architecture_problem)
endfunction()

# nvcc refuses machine code for both sm_100 and sm_100f. The second runs wherever the first does.
function(_cuda_debug_family_collisions out architectures)
  list(TRANSFORM architectures REPLACE "-real$" "")
  set(numbers "")
  foreach(entry IN LISTS architectures)
    if("${entry}f" IN_LIST architectures)
      list(APPEND numbers ${entry})
    endif()
  endforeach()
  set(${out} "${numbers}" PARENT_SCOPE)
endfunction()
