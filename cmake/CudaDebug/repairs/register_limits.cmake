# Under -G nothing is inlined. With separable compilation each function then gets its registers alone,
# and nvlink refuses one that has more than the launch bounds of a calling kernel allow.

_cuda_debug_use(base/hooks base/messages base/store options/facts options/table project/additions)
_cuda_debug_use(project/code project/groups)
_cuda_debug_hook(_cuda_debug_cap_registers project)

function(_cuda_debug_cap_registers context directories)
  _cuda_debug_unpack(${context} debug_configs CudaDebug_MAX_REGISTERS)
  if(NOT debug_configs OR CudaDebug_MAX_REGISTERS)
    return()
  endif()
  set(limit 255)
  _cuda_debug_targets_with(targets is_separable)
  foreach(target IN LISTS targets)
    _cuda_debug_search_cuda_code(bounds "${target}" "(define[ \t]+)?__(launch_bounds|maxnreg)__[ \t]*[(][^);]*")
    list(FILTER bounds EXCLUDE REGEX "^define")
    foreach(bound IN LISTS bounds)
      _cuda_debug_once(registers _cuda_debug_registers_within "${bound}" "")
      if(registers LESS limit)
        set(limit "${registers}")
        set(reason "${bound}) in ${target}")
      endif()
    endforeach()
  endforeach()
  # Any of them may hold a function that the kernel calls.
  if(limit LESS 255)
    foreach(target IN LISTS targets)
      _cuda_debug_limit_registers("${target}" ${limit} "${reason}")
    endforeach()
  endif()
endfunction()

# What a thread may have of a multiprocessor's 65,536 registers. A bound that is no plain number is
# taken as the tightest that is usual: 1,024 threads, and two such blocks.
function(_cuda_debug_registers_within out bound)
  string(REGEX REPLACE "[ \t\r\n]" "" bound "${bound}")
  string(REGEX MATCH "[(]([^,]*),?([^,]*)" arguments "${bound}")
  set(threads "${CMAKE_MATCH_1}")
  set(blocks "${CMAKE_MATCH_2}")
  if(NOT threads MATCHES "^[1-9][0-9]*$")
    set(threads 1024)
  elseif(bound MATCHES "maxnreg")
    set(${out} "${threads}" PARENT_SCOPE)
    return()
  endif()
  if(blocks MATCHES "^[1-9][0-9]*$")
    math(EXPR threads "(${threads} + 31) / 32 * 32 * ${blocks}")
  endif()
  if(threads GREATER 2048 OR NOT blocks MATCHES "^[0-9]*$")
    set(threads 2048)
  endif()
  math(EXPR registers "65536 / ((${threads} + 127) / 128 * 128) / 8 * 8")
  set(${out} "${registers}" PARENT_SCOPE)
endfunction()

function(_cuda_debug_limit_registers target limit reason)
  _cuda_debug_unpack_target("${target}" facts debug_configs)
  _cuda_debug_table_flags(cap ${group} registerCap)
  list(JOIN cap " " text)
  foreach(config IN LISTS debug_configs)
    _cuda_debug_select_facts(meanings "${facts}" "${config}" "CUDA has")
    if("device-debug" IN_LIST meanings)
      # The project builds with -G by itself.
    elseif("register-cap" IN_LIST meanings)
      _cuda_debug_warn(
        register-limit
        "${reason} allows ${limit} registers. With -G, nvlink refuses a function of that kernel that has more, and the project sets a cap of its own."
        "If the device link fails on \"regcount\", configure with -DCudaDebug_MAX_REGISTERS=${limit}."
        "${target}"
      )
    else()
      _cuda_debug_add_for_cuda("${target}" COMPILE_OPTIONS "${config}" "${cap}${limit}")
      _cuda_debug_note("${config} gets ${text}${limit}, so that separable -G code links within ${reason}" "${target}")
    endif()
  endforeach()
endfunction()
