# data/options.json: what an option means, and which flags Debug adds.

_cuda_debug_use(base/data base/store)

# The name of the meaning that <text> has for a <reader> (compiler, host or backend), or nothing.
function(_cuda_debug_meaning out reader text)
  set(${out} "" PARENT_SCOPE)
  _cuda_debug_data(meanings options meanings)
  foreach(meaning IN LISTS meanings)
    _cuda_debug_data(pattern options meanings ${meaning} ${reader})
    if(NOT pattern STREQUAL "" AND text MATCHES "${pattern}")
      set(${out} "${meaning}" PARENT_SCOPE)
      return()
    endif()
  endforeach()
endfunction()

# One entry of "flags", in the spelling of the CUDA compiler in use.
function(_cuda_debug_table_flags out context key)
  _cuda_debug_unpack(${context} cuda_id)
  _cuda_debug_data(flags options flags "${cuda_id}" ${key})
  set(${out} "${flags}" PARENT_SCOPE)
endfunction()

# <level> is FULL, LINES or NONE. A marker macro tells the audit that the lack of -G is meant.
function(_cuda_debug_device_flags out context level)
  _cuda_debug_unpack(${context} CudaDebug_MAX_REGISTERS)
  string(TOLOWER "${level}" key)
  _cuda_debug_table_flags(flags ${context} ${key})
  if(NOT level STREQUAL "FULL")
    _cuda_debug_data(marker macros markers ${key})
    list(APPEND flags "-D${marker}")
  elseif(CudaDebug_MAX_REGISTERS)
    _cuda_debug_table_flags(cap ${context} registerCap)
    list(APPEND flags "${cap}${CudaDebug_MAX_REGISTERS}")
  endif()
  set(${out} "${flags}" PARENT_SCOPE)
endfunction()

# For the host half. With <embedded> debug information there is no -g, which nvcc.exe would turn
# into a /Zi after all other host flags.
function(_cuda_debug_host_flags out context embedded)
  _cuda_debug_unpack(${context} cuda_msvc cuda_is_nvcc)
  _cuda_debug_table_flags(flags ${context} host)
  if(cuda_msvc)
    _cuda_debug_table_flags(flags ${context} hostMsvc)
  endif()
  if(embedded AND cuda_is_nvcc)
    list(REMOVE_ITEM flags -g)
  endif()
  set(${out} "${flags}" PARENT_SCOPE)
endfunction()
