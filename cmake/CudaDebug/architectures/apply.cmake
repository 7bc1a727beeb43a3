# Sets the architectures of `targets`, which all list listed_architectures. A target with no CUDA
# source needs them too, for its device link, but is never the reason for a message.

function(_cuda_debug_apply_architectures)
  set(has_cuda FALSE)
  if("CUDA" IN_LIST languages)
    set(has_cuda TRUE)
  endif()
  set(in_flags "${facts}")
  list(FILTER in_flags INCLUDE REGEX "^CUDA [^ ]+ architecture ")
  list(TRANSFORM in_flags REPLACE "^.* " "")
  list(REMOVE_DUPLICATES in_flags)

  _cuda_debug_resolve_architectures("${listed_architectures}")
  if(architecture_problem)
    if(has_cuda)
      _cuda_debug_raise("${architecture_problem}" ${targets})
    endif()
    return()
  elseif(origin STREQUAL "nobody" AND "${listed_architectures}" STREQUAL "")
    # No flag at all is what such a target had, and it gets the compiler's default that way.
    set_property(TARGET ${targets} PROPERTY CUDA_ARCHITECTURES OFF)
    if(in_flags)
      set(architectures OFF)
    endif()
  elseif(NOT architectures STREQUAL listed_architectures)
    set_property(TARGET ${targets} PROPERTY CUDA_ARCHITECTURES "${architectures}")
  endif()
  _cuda_debug_apply_native_only()

  if(has_cuda)
    _cuda_debug_expand_architectures(built ${architectures} ${in_flags})
    _cuda_debug_report_architecture_notes()
    _cuda_debug_note_replaced_architectures("${listed_architectures}")
    _cuda_debug_summarize_architectures()
    _cuda_debug_check_users_architectures_won()
    _cuda_debug_check_flags_do_not_collide()
    _cuda_debug_check_gpus_can_run()
    _cuda_debug_use_threads()
  endif()
endfunction()

function(_cuda_debug_note_replaced_architectures listed)
  _cuda_debug_architecture_origin(listed_origin "${listed}")
  if(
    origin STREQUAL "setting"
    AND listed_origin MATCHES "user|project"
    AND NOT listed STREQUAL architectures
  )
    string(REPLACE ";" " " listed "${listed}")
    _cuda_debug_note("CudaDebug_ARCHITECTURES replaces the ${listed_origin}'s list, ${listed}")
  endif()
endfunction()

function(_cuda_debug_summarize_architectures)
  set(by_setting "chosen by CudaDebug_ARCHITECTURES")
  set(by_user "chosen by you, with CMAKE_CUDA_ARCHITECTURES or CUDAARCHS")
  set(by_project "chosen by the project")
  set(by_nobody "the compiler's default: nobody chose, so set CudaDebug_ARCHITECTURES")
  set(parts "")
  if(architectures OR NOT in_flags)
    list(JOIN architectures " " listed)
    list(APPEND parts "${listed} (${by_${origin}})")
  endif()
  if(in_flags)
    list(JOIN in_flags " " listed)
    list(APPEND parts "${listed} (written as flags)")
  endif()
  list(JOIN parts " and " text)
  _cuda_debug_summarize(architectures "${text}" ${targets})
endfunction()

function(_cuda_debug_check_users_architectures_won)
  if(NOT origin STREQUAL "project" OR "${_CUDA_DEBUG_USERS_ARCHITECTURES}" STREQUAL "")
    return()
  endif()
  _cuda_debug_architecture_numbers(have ${built})
  _cuda_debug_parse_architectures("${_CUDA_DEBUG_USERS_ARCHITECTURES}" "")
  _cuda_debug_architecture_numbers(wanted ${architectures})
  if(NOT wanted STREQUAL have)
    list(JOIN have " " have)
    string(REPLACE ";" "," given "${_CUDA_DEBUG_USERS_ARCHITECTURES}")
    _cuda_debug_warn(
      architectures-overruled
      "You asked for the architectures ${given}, but the project hard-codes ${have}, and that wins."
      "Configure with -DCudaDebug_ARCHITECTURES=${given}, which replaces every list in the project."
      ${targets}
    )
  endif()
endfunction()

function(_cuda_debug_check_flags_do_not_collide)
  set(architectures ${built})
  set(architecture_notes "")
  _cuda_debug_settle_family_collisions()
  if(architecture_notes MATCHES "^(sm_[0-9]+)f")
    _cuda_debug_make_report(
      report
      colliding-architectures
      "The flags ask for both ${CMAKE_MATCH_1} and ${CMAKE_MATCH_1}f, which nvcc refuses."
      "Keep ${CMAKE_MATCH_1}f alone, or set CudaDebug_ARCHITECTURES, which replaces every list in the project."
    )
    _cuda_debug_raise("${report}" ${targets})
  endif()
endfunction()

# CudaDebug_THREADS: nvcc compiles a file's architectures side by side.
function(_cuda_debug_use_threads)
  _cuda_debug_architecture_numbers(numbers ${built})
  set(threads 0)
  if(CudaDebug_THREADS MATCHES "^[0-9]+$")
    set(threads "${CudaDebug_THREADS}")
  elseif(DEFINED CudaDebug_THREADS AND NOT CudaDebug_THREADS AND NOT CudaDebug_THREADS STREQUAL "")
    return()
  endif()
  if(
    NOT numbers MATCHES ";"
    OR NOT cuda_id STREQUAL "NVIDIA"
    OR cuda_version VERSION_LESS 11.2
    OR facts MATCHES "CUDA [^ ]+ threads "
    OR "$ENV{NVCC_PREPEND_FLAGS} $ENV{NVCC_APPEND_FLAGS}" MATCHES "(^| )(-t[ =0-9]|--threads)"
  )
    return()
  endif()
  set(with_several ${configs})
  list(REMOVE_ITEM with_several "" ${native_only_configs})
  if(with_several)
    _cuda_debug_for_cuda_in(condition ${with_several})
    set_property(
      TARGET ${targets}
      APPEND
      PROPERTY COMPILE_OPTIONS "$<${condition}:--threads=${threads}>"
    )
    _cuda_debug_summarize(speed "--threads=${threads} for files with several architectures")
  endif()
endfunction()
