#[[
cuda_debug_features(<target> <PUBLIC|PRIVATE> <feature>... [OPENCV_COMPONENTS <name>...])

Finds and links each feature and defines its macro, for every configuration and language. The
features are GPU, CUDNN, CUDNN_HALF and OPENCV. CudaDebug_WITH_<FEATURE> is ON, OFF or AUTO; under
AUTO a feature that cannot be had is left out, and the summary says why. Sets
CudaDebug_HAS_<FEATURE> in the caller.
#]]

_cuda_debug_use(base/data base/messages project/scope features/features)

function(cuda_debug_features target)
  set(
    usage
    "cuda_debug_features(<target> <PUBLIC|PRIVATE> <feature>... [OPENCV_COMPONENTS <name>...])"
  )
  cmake_parse_arguments(_cuda_debug.arg "" "" "OPENCV_COMPONENTS" ${ARGN})
  _cuda_debug_require_target(target "${target}" "${usage}")
  set(features "${_cuda_debug.arg_UNPARSED_ARGUMENTS}")
  list(POP_FRONT features scope)
  if(NOT scope MATCHES "^(PUBLIC|PRIVATE)$" OR NOT features)
    _cuda_debug_error(bad-argument "PUBLIC or PRIVATE, then a feature, must follow ${target}." "Write ${usage}.")
  endif()
  _cuda_debug_data(known macros features)
  set(unknown "${features}")
  list(REMOVE_ITEM unknown ${known})
  list(JOIN known ", " known)
  _cuda_debug_refuse_arguments("${usage}, where a feature is one of ${known}" "${unknown}" "${_cuda_debug.arg_KEYWORDS_MISSING_VALUES}")

  foreach(feature IN LISTS features)
    _cuda_debug_settle_feature(${feature} "${target}" "${_cuda_debug.arg_OPENCV_COMPONENTS}")
    if(obstacle STREQUAL "")
      _cuda_debug_give_feature("${target}" ${scope} ${feature} ${libraries})
      _cuda_debug_summarize(features "${feature}${detail}")
      set(CudaDebug_HAS_${feature} TRUE PARENT_SCOPE)
    else()
      _cuda_debug_summarize(left_out "${feature}: ${obstacle}")
      set(CudaDebug_HAS_${feature} FALSE PARENT_SCOPE)
    endif()
  endforeach()
endfunction()
