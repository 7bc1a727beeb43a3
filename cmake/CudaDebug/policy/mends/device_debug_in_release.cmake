# A -G in a configuration that the module leaves as it is. In Release that is nearly always a mistake.

_cuda_debug_use(base/store policy/facts policy/table)

function(_cuda_debug_mend_device_debug_in_release command name value words)
  _cuda_debug_unpack(${command} column config)
  if(NOT column STREQUAL "other")
    return()
  endif()
  _cuda_debug_once(meaning _cuda_debug_meaning compiler "${name}")
  if(NOT meaning STREQUAL "device-debug")
    return()
  endif()
  set(found "unoptimised ${words}")
  string(TOUPPER "${config}" upper)
  if(upper MATCHES "^(RELEASE|MINSIZEREL)$")
    _cuda_debug_problem(
      problem
      warn
      release-with-device-debug
      "${config} compiles with ${words}, so its kernels are unoptimised and often ten times slower."
      "Remove ${words}: the module gives it to Debug. If it is meant, give the configuration another name."
    )
    list(APPEND found "${problem}")
  endif()
  return(PROPAGATE found)
endfunction()
