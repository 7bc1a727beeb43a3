# CudaDebug_MATCH_NUMERICS: -G code never fuses a * b + c, so no configuration may.

_cuda_debug_use(base/messages base/store policy/table apply/additions)

function(_cuda_debug_match_numerics group targets)
  _cuda_debug_unpack(${group} context)
  _cuda_debug_unpack(${context} configs)
  _cuda_debug_numerics_flags(flags ${context})
  _cuda_debug_give_cuda(${group} "${targets}" COMPILE_OPTIONS "${configs}" "${flags}")
endfunction()

# What the caller is to give every compile; nothing if the setting is off.
function(_cuda_debug_numerics_flags out context)
  _cuda_debug_unpack(${context} CudaDebug_MATCH_NUMERICS)
  set(flags "")
  if(CudaDebug_MATCH_NUMERICS)
    _cuda_debug_table_flags(flags ${context} matchNumerics)
    list(JOIN flags " " text)
    _cuda_debug_summarize(numerics "${text} in every configuration, which changes Release code (CudaDebug_MATCH_NUMERICS)")
  endif()
  set(${out} "${flags}" PARENT_SCOPE)
endfunction()
