# Takes /MD, /MDd, /MT and /MTd off a command. A runtime is named by its flag: MD, MDd, MT or MTd.

_cuda_debug_use(base/hooks options/facts options/fix_shell options/forwarded)
_cuda_debug_hook(_cuda_debug_take_runtime_option runtime_option)

function(_cuda_debug_take_runtime_option command name value words)
  _cuda_debug_drop_host_flags("^[-/]M[DT]d?$" "${name}" "${value}" "${words}")
  list(TRANSFORM dropped REPLACE "^.(.*)$" "runtime \\1" OUTPUT_VARIABLE found)
  return(PROPAGATE words found)
endfunction()

# Sets kept_flags, and `runtimes`: those that the shell text <flags> asks for.
function(_cuda_debug_split_runtime context flags)
  set(fixed_text "${flags}")
  set(facts "")
  if(flags MATCHES "[-/]M[DT]")
    _cuda_debug_fix_flags(${context} runtime "(none)" "${flags}")
  endif()
  _cuda_debug_select_facts(runtimes "${facts}" "" "CUDA runtime")
  set(kept_flags "${fixed_text}")
  return(PROPAGATE kept_flags runtimes)
endfunction()
