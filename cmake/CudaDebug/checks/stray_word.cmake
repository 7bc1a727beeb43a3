# A word among the CUDA flags that is no option.

_cuda_debug_use(base/encoding base/hooks base/store options/facts)
_cuda_debug_hook(_cuda_debug_check_stray_word option)

function(_cuda_debug_check_stray_word command name value words)
  _cuda_debug_unpack(${command} cuda_is_nvcc)
  list(JOIN words " " text)
  _cuda_debug_decode(path "${text}")
  if(text MATCHES "^/([A-Za-z][^/]*$|(I|D|F[A-Za-z]|Y[cu]|external:))" AND NOT EXISTS "${path}")
    # One of MSVC's.
  elseif(text MATCHES "^[^-@$`]" AND (cuda_is_nvcc OR NOT EXISTS "${path}"))
    _cuda_debug_found(
      error
      stray-word
      "\"${text}\" is among the CUDA flags, but is no option: the compiler would take it for a second source file."
      "Remove it, give it its dash, or put it right after the option that it belongs to."
    )
    return(PROPAGATE found)
  endif()
endfunction()
