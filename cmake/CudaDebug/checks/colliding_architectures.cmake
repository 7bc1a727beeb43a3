# Flags that ask for machine code for both sm_100 and sm_100f.

_cuda_debug_use(base/hooks base/store options/architectures/numbers options/architectures/parse)
_cuda_debug_use(options/facts project/diagnose)
_cuda_debug_hook(_cuda_debug_check_collisions architectures)

function(_cuda_debug_check_collisions choice targets)
  _cuda_debug_unpack(${choice} facts configs architectures)
  set(errors "")
  foreach(config IN LISTS configs)
    _cuda_debug_select_facts(in_flags "${facts}" "${config}" "CUDA architecture")
    _cuda_debug_expand_architectures(built ${choice} "${architectures};${in_flags}")
    _cuda_debug_family_collisions(numbers "${built}")
    _cuda_debug_fact_key(key "${config}")
    foreach(number IN LISTS numbers)
      _cuda_debug_found(
        error
        colliding-architectures
        "The flags ask for both sm_${number} and sm_${number}f, which nvcc refuses."
        "Keep sm_${number}f alone, or set CudaDebug_ARCHITECTURES, which replaces every list in the project."
      )
      list(APPEND errors "CUDA ${key} ${found}")
    endforeach()
  endforeach()
  _cuda_debug_report_facts("${configs}" "${errors}" "${targets}")
endfunction()
