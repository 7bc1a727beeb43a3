# A list that the project hard-codes, where the user asked for another.

_cuda_debug_use(base/hooks base/messages base/store options/architectures/numbers)
_cuda_debug_use(options/architectures/parse)
_cuda_debug_hook(_cuda_debug_check_users_architectures_won architectures)

function(_cuda_debug_check_users_architectures_won choice targets)
  _cuda_debug_unpack(${choice} origin built)
  string(REPLACE ";" "," given "${_CUDA_DEBUG_USERS_ARCHITECTURES}")
  if(NOT origin STREQUAL "project" OR given STREQUAL "")
    return()
  endif()
  _cuda_debug_architecture_numbers(have ${choice} "${built}")
  _cuda_debug_parse_architectures(${choice} "${given}" "")
  _cuda_debug_architecture_numbers(wanted ${choice} "${architectures}")
  if(NOT wanted STREQUAL have)
    list(JOIN have " " have)
    _cuda_debug_warn(
      architectures-overruled
      "You asked for the architectures ${given}, but the project hard-codes ${have}, and that wins."
      "Configure with -DCudaDebug_ARCHITECTURES=${given}, which replaces every list in the project."
      ${targets}
    )
  endif()
endfunction()
