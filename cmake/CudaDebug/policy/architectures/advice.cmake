# What to tell users about architectures that their compiler lacks.

_cuda_debug_use(base/data base/messages base/store base/text policy/architectures/numbers)

function(_cuda_debug_describe_supported out toolkit)
  _cuda_debug_unpack(${toolkit} cuda_title cuda_version)
  _cuda_debug_plain_architectures(numbers ${toolkit})
  list(JOIN numbers ", " numbers)
  set(${out} "${cuda_title}CUDA ${cuda_version} builds ${numbers}" PARENT_SCOPE)
endfunction()

# "last in CUDA 12.9", "needs CUDA 12.8 or newer", or nothing where the table does not explain it.
function(_cuda_debug_why_missing out toolkit number)
  _cuda_debug_unpack(${toolkit} cuda_version)
  _cuda_debug_data(first architectures architectures ${number} first)
  _cuda_debug_data(last architectures architectures ${number} last)
  string(REGEX MATCH "^[0-9]+[.][0-9]+" release "${cuda_version}")
  set(${out} "" PARENT_SCOPE)
  if(last AND release VERSION_GREATER last)
    set(${out} "last in CUDA ${last}" PARENT_SCOPE)
  elseif(first AND release VERSION_LESS first)
    set(${out} "needs CUDA ${first} or newer" PARENT_SCOPE)
  endif()
endfunction()

# "sm_30, sm_32 (last in CUDA 10.2), sm_35 (last in CUDA 11.8)", for the numbers that are missing.
function(_cuda_debug_describe_missing out toolkit numbers)
  _cuda_debug_unpack(${toolkit} cuda_supported)
  list(REMOVE_ITEM numbers "" ${cuda_supported})
  list(REVERSE numbers)
  set(parts "")
  set(later_reason "")
  foreach(number IN LISTS numbers)
    _cuda_debug_why_missing(reason ${toolkit} ${number})
    if(reason STREQUAL later_reason OR reason STREQUAL "")
      list(PREPEND parts "sm_${number}")
    else()
      list(PREPEND parts "sm_${number} (${reason})")
    endif()
    set(later_reason "${reason}")
  endforeach()
  list(JOIN parts ", " text)
  set(${out} "${text}" PARENT_SCOPE)
endfunction()

# The report for one architecture that the compiler lacks.
function(_cuda_debug_unsupported_architecture out toolkit architecture source)
  string(REGEX MATCH "^[0-9]+" number "${architecture}")
  _cuda_debug_why_missing(reason ${toolkit} ${number})
  _cuda_debug_describe_supported(supported ${toolkit})
  _cuda_debug_plain_architectures(numbers ${toolkit})
  list(GET numbers 0 lowest)
  list(GET numbers -1 highest)
  set(override "-DCudaDebug_ARCHITECTURES")
  set(replaces "which replaces every list in the project")

  if(number IN_LIST numbers)
    set(fix "Configure with ${override}=${number}, ${replaces}.")
  elseif(number GREATER highest OR reason MATCHES "^needs")
    _cuda_debug_numbers_between(below 0 ${number} "${numbers}")
    _cuda_debug_last(nearest "${below}")
    set(
      fix
      "Use a newer toolkit, or build PTX that the driver compiles for that GPU: ${override}=${nearest}-virtual."
    )
  else()
    set(
      fix
      "Configure with ${override}=<list>, ${replaces}, as in ${override}=sm_${lowest}..sm_${highest}."
    )
    if(reason MATCHES "^last in (.*)")
      string(APPEND fix " To keep sm_${number}, use ${CMAKE_MATCH_1}.")
    endif()
  endif()
  if(reason)
    set(reason " (${reason})")
  endif()
  set(what "sm_${architecture}${reason} is asked for by ${source}, but ${supported}.")
  _cuda_debug_make_report(report unsupported-architecture "${what}" "${fix}")
  set(${out} "${report}" PARENT_SCOPE)
endfunction()
