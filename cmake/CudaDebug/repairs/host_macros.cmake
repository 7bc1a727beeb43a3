# Macros that only host code may see, such as _CRTDBG_MAP_ALLOC.

_cuda_debug_use(base/data base/hooks options/forwarded)
_cuda_debug_hook(_cuda_debug_drop_host_macros option)

function(_cuda_debug_drop_host_macros command name value words)
  _cuda_debug_data(host_only macros hostOnly)
  list(JOIN host_only "|" host_only)
  _cuda_debug_drop_host_flags("^[-/]D(${host_only})(=|$)" "${name}" "${value}" "${words}")
  set(note "note kept \\1 from the CUDA compiler, whose own headers it breaks")
  list(TRANSFORM dropped REPLACE "^..([^=]*).*$" "${note}" OUTPUT_VARIABLE found)
  return(PROPAGATE words found)
endfunction()
