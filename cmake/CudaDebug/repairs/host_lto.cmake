# The host compiler's link-time optimisation. nvcc gives every file a symbol fatbinData in inline
# assembly, and LTO joins that assembly into one file.

_cuda_debug_use(base/hooks base/store options/forwarded)
_cuda_debug_hook(_cuda_debug_drop_host_lto option)

function(_cuda_debug_drop_host_lto command name value words)
  _cuda_debug_unpack(${command} cuda_is_nvcc)
  _cuda_debug_drop_host_flags("^[\"']?-flto(=.*|[\"']?)$" "${name}" "${value}" "${words}")
  if(cuda_is_nvcc AND dropped)
    list(JOIN dropped " " text)
    set(why "whose embedded GPU code would collide in the link")
    set(found "note kept ${text} from .cu files, ${why} [host-lto]")
    return(PROPAGATE words found)
  endif()
endfunction()
