# Whether this machine's GPUs and driver can run what is built.

_cuda_debug_use(base/hooks base/messages base/store toolchain/gpus options/architectures/advice)
_cuda_debug_hook(_cuda_debug_check_gpus_can_run architectures)

function(_cuda_debug_check_gpus_can_run choice targets)
  _cuda_debug_unpack(${choice} built whole_configs cuda_bin cuda_major cuda_release cuda_supported)
  _cuda_debug_find_gpus("${cuda_bin}")
  if(NOT built OR NOT whole_configs OR NOT gpu_architectures OR CMAKE_CROSSCOMPILING)
    return()
  endif()
  _cuda_debug_find_driver()
  if(driver_cuda_version AND driver_cuda_version VERSION_LESS cuda_major)
    _cuda_debug_warn(
      driver-too-old
      "This machine's driver ${driver_version} runs CUDA up to ${driver_cuda_version}, and the toolkit is ${cuda_release}: programs will not start here."
      "Update the driver, or choose an older toolkit with -DCUDAToolkit_ROOT=<folder>."
    )
    return()
  endif()

  list(JOIN built " " listed)
  foreach(gpu IN LISTS gpu_architectures)
    _cuda_debug_how_gpu_runs(how ${gpu} "${built}")
    set(fix "Add ${gpu} to the list, or configure with -DCudaDebug_ARCHITECTURES=native.")
    if(NOT gpu IN_LIST cuda_supported)
      _cuda_debug_describe_missing(missing ${choice} ${gpu})
      set(fix "Use a toolkit that builds ${missing}.")
    endif()
    if(how STREQUAL "none")
      _cuda_debug_warn(
        gpu-cannot-run
        "This machine's GPU is sm_${gpu}, which cannot run code built for ${listed}: kernels will fail with \"no kernel image is available\"."
        "${fix}"
        ${targets}
      )
    elseif(how STREQUAL "ptx" AND driver_version AND driver_cuda_version VERSION_LESS cuda_release)
      _cuda_debug_warn(
        driver-too-old
        "This machine's GPU is sm_${gpu}, for which ${listed} has only PTX, and its driver reads PTX up to CUDA ${driver_cuda_version}, not ${cuda_release}."
        "${fix} A newer driver helps too."
        ${targets}
      )
    endif()
  endforeach()
endfunction()

# How a GPU runs a list of architectures: native, by ptx that the driver compiles, or none.
function(_cuda_debug_how_gpu_runs out gpu architectures)
  set(how none)
  math(EXPR gpu_major "${gpu} / 10")
  foreach(entry IN LISTS architectures)
    string(REGEX MATCH "^([0-9]+)([af]?)(-real|-virtual)?$" entry "${entry}")
    math(EXPR major "${CMAKE_MATCH_1} / 10")
    if(CMAKE_MATCH_1 GREATER gpu OR (CMAKE_MATCH_2 STREQUAL "a" AND NOT CMAKE_MATCH_1 EQUAL gpu))
      continue()
    elseif(major EQUAL gpu_major AND NOT CMAKE_MATCH_3 STREQUAL "-virtual")
      set(how native)
      break()
    elseif(NOT CMAKE_MATCH_3 STREQUAL "-real" AND (major EQUAL gpu_major OR NOT CMAKE_MATCH_2))
      set(how ptx)
    endif()
  endforeach()
  set(${out} "${how}" PARENT_SCOPE)
endfunction()
