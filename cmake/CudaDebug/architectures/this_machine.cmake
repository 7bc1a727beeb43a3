# The architectures of this machine's GPUs, and whether a build can run on them.

# Machine code for each GPU. One that is newer than the compiler gets the nearest PTX.
function(_cuda_debug_native_architectures out)
  _cuda_debug_find_gpus("${cuda_bin}")
  _cuda_debug_plain_architectures(numbers)
  set(native "")
  foreach(gpu IN LISTS gpu_architectures)
    _cuda_debug_numbers_between(below 0 ${gpu} ${numbers})
    list(POP_BACK below nearest)
    if(nearest STREQUAL gpu)
      list(APPEND native ${gpu}-real)
    elseif(nearest)
      list(APPEND native ${nearest}-virtual)
    endif()
  endforeach()
  list(REMOVE_DUPLICATES native)
  set(${out} "${native}" PARENT_SCOPE)
endfunction()

# How a GPU runs a list of architectures: native, by ptx that the driver compiles, or not at all.
function(_cuda_debug_how_gpu_runs out gpu)
  set(how none)
  math(EXPR gpu_major "${gpu} / 10")
  foreach(entry IN LISTS ARGN)
    string(REGEX MATCH "^([0-9]+)([af]?)(-real|-virtual)?$" entry "${entry}")
    math(EXPR major "${CMAKE_MATCH_1} / 10")
    if(
      CMAKE_MATCH_1 GREATER gpu
      OR (CMAKE_MATCH_2 STREQUAL "a" AND NOT CMAKE_MATCH_1 EQUAL gpu)
      OR (CMAKE_MATCH_2 STREQUAL "f" AND NOT major EQUAL gpu_major)
    )
      continue()
    elseif(major EQUAL gpu_major AND NOT CMAKE_MATCH_3 STREQUAL "-virtual")
      set(how native)
      break()
    elseif(NOT CMAKE_MATCH_3 STREQUAL "-real")
      set(how ptx)
    endif()
  endforeach()
  set(${out} ${how} PARENT_SCOPE)
endfunction()

function(_cuda_debug_check_gpus_can_run)
  if(NOT built OR CMAKE_CROSSCOMPILING OR native_only_configs STREQUAL configs)
    return()
  endif()
  _cuda_debug_find_gpus("${cuda_bin}")
  if(NOT gpu_architectures)
    return()
  endif()
  _cuda_debug_find_driver()
  string(REGEX MATCH "^([0-9]+)[.][0-9]+" release "${cuda_version}")
  if(driver_cuda_version AND driver_cuda_version VERSION_LESS CMAKE_MATCH_1)
    _cuda_debug_warn(
      driver-too-old
      "This machine's driver ${driver_version} runs CUDA up to ${driver_cuda_version}, and the toolkit is ${release}: programs will not start here."
      "Update the driver, or choose an older toolkit with -DCUDAToolkit_ROOT=<folder>."
    )
    return()
  endif()

  list(JOIN built " " listed)
  list(REMOVE_DUPLICATES gpu_architectures)
  foreach(gpu IN LISTS gpu_architectures)
    _cuda_debug_how_gpu_runs(how ${gpu} ${built})
    set(fix "Add ${gpu} to the list, or configure with -DCudaDebug_ARCHITECTURES=native.")
    if(NOT gpu IN_LIST cuda_supported)
      _cuda_debug_describe_missing(missing ${gpu})
      set(fix "Use a toolkit that builds ${missing}.")
    endif()
    if(how STREQUAL "none")
      _cuda_debug_warn(
        gpu-cannot-run
        "This machine's GPU is sm_${gpu}, which cannot run code built for ${listed}: kernels will fail with \"no kernel image is available\"."
        "${fix}"
        ${targets}
      )
    elseif(how STREQUAL "ptx" AND driver_cuda_version AND driver_cuda_version VERSION_LESS release)
      _cuda_debug_warn(
        driver-too-old
        "This machine's GPU is sm_${gpu}, for which ${listed} has only PTX, and its driver reads PTX up to CUDA ${driver_cuda_version}, not ${release}."
        "${fix} A newer driver helps too."
        ${targets}
      )
    endif()
  endforeach()
endfunction()
