# This machine's GPUs and driver. They are asked at each configure, as either may have changed.

_cuda_debug_use(base/files base/store toolchain/probe)

# Sets gpu_architectures and gpu_names, one entry a GPU. <toolkit_bin> holds a second way to ask,
# for machines with no nvidia-smi or an old one.
function(_cuda_debug_find_gpus toolkit_bin)
  _cuda_debug_once(lines _cuda_debug_ask_for_gpus "${toolkit_bin}" "")
  list(TRANSFORM lines REPLACE "^([0-9]+)[.]?([0-9]).*$" "\\1\\2" OUTPUT_VARIABLE gpu_architectures)
  list(TRANSFORM lines REPLACE "^[0-9.]+,? *(.*)$" "\\1" OUTPUT_VARIABLE gpu_names)
  return(PROPAGATE gpu_architectures gpu_names)
endfunction()

function(_cuda_debug_ask_for_gpus out toolkit_bin)
  set(${out} "" PARENT_SCOPE)
  if(DEFINED ENV{CUDA_VISIBLE_DEVICES} AND "$ENV{CUDA_VISIBLE_DEVICES}" MATCHES "^(-1)?$")
    return()
  endif()
  _cuda_debug_find_on_path(nvidia_smi nvidia-smi)
  set(line "[0-9]+[.][0-9], [^;\r\n]*")
  _cuda_debug_ask(answer "^${line}" "${nvidia_smi}" --query-gpu=compute_cap,name --format=csv,noheader)
  string(REGEX MATCHALL "${line}" lines "${answer}")
  if(NOT lines)
    _cuda_debug_find_program(device_query __nvcc_device_query "${toolkit_bin}")
    _cuda_debug_ask(answer "^[0-9][0-9,]+[\r\n]*$" "${device_query}")
    string(REGEX MATCHALL "[0-9]+" lines "${answer}")
  endif()
  set(${out} "${lines}" PARENT_SCOPE)
endfunction()

# Sets driver_version, and driver_cuda_version: the newest CUDA that the driver runs.
function(_cuda_debug_find_driver)
  _cuda_debug_find_on_path(nvidia_smi nvidia-smi)
  _cuda_debug_once(answer _cuda_debug_ask Version "${nvidia_smi}")
  set(pattern "(Driver|KMD) Version *: *([0-9.]+).*CUDA[A-Z ]* Version *: *([0-9.]+)")
  string(REGEX MATCH "${pattern}" found "${answer}")
  set(driver_version "${CMAKE_MATCH_2}" PARENT_SCOPE)
  set(driver_cuda_version "${CMAKE_MATCH_3}" PARENT_SCOPE)
endfunction()
