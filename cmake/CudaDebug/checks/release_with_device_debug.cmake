# A -G in Release is nearly always a mistake.

_cuda_debug_use(base/hooks base/store options/facts options/table)
_cuda_debug_hook(_cuda_debug_check_release_option option foreign_option)

function(_cuda_debug_check_release_option command name value words)
  _cuda_debug_unpack(${command} mode config key)
  _cuda_debug_once(meaning _cuda_debug_meaning compiler "${name}")
  if("${mode} ${key} ${meaning}" MATCHES "^other (RELEASE|MINSIZEREL) device-debug$")
    _cuda_debug_found(
      sure-warning
      release-with-device-debug
      "${config} compiles with ${words}, so its kernels are unoptimised and often ten times slower."
      "Remove ${words}: the module gives it to Debug. If it is meant, give the configuration another name."
    )
    return(PROPAGATE found)
  endif()
endfunction()
