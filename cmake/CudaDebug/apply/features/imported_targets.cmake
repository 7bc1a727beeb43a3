# CudaDebug::check, CudaDebug::cudart and CudaDebug::cudnn. They exist from the first include, so
# that an installed library's targets can name them, and the last two are filled when first linked.

_cuda_debug_use(base/files base/messages base/properties base/store toolchain/cudnn)
_cuda_debug_use(toolchain/find_toolkit toolchain/record toolchain/toolkit apply/programs)

function(_cuda_debug_define_imported_targets)
  foreach(name IN ITEMS check cudart cudnn)
    add_library(CudaDebug::${name} INTERFACE IMPORTED GLOBAL)
  endforeach()
  _cuda_debug_own_file(headers ../../include)
  set_property(TARGET CudaDebug::check PROPERTY INTERFACE_INCLUDE_DIRECTORIES "${headers}")
endfunction()

# Fills those among what <target> <links>.
function(_cuda_debug_fill_linked_imported_targets target links)
  _cuda_debug_fill_runtime_target()
  if(links MATCHES "CudaDebug::cudnn")
    _cuda_debug_fill_cudnn_target()
    if(NOT obstacle STREQUAL "")
      _cuda_debug_stop(feature-missing "${target} links CudaDebug::cudnn, but ${obstacle}." "${remedy}.")
    endif()
  endif()
endfunction()

# Also for a project that only links CUDA code, and where the module is switched off.
function(_cuda_debug_linked_toolkit out)
  _cuda_debug_toolchain(toolkit)
  if(toolkit STREQUAL "")
    _cuda_debug_choose_cuda_compiler()
    _cuda_debug_stop_if("${toolkit_problem}")
    _cuda_debug_describe_toolkit(toolkit "${chosen_compiler}")
  endif()
  if(toolkit STREQUAL "")
    _cuda_debug_stop(nvcc-not-found "${chosen_compiler} does not run as nvcc." "Set CUDAToolkit_ROOT to a toolkit that works.")
  endif()
  set(${out} "${toolkit}" PARENT_SCOPE)
endfunction()

function(_cuda_debug_fill_runtime_target)
  _cuda_debug_get_property(filled TARGET CudaDebug::cudart PROPERTY INTERFACE_INCLUDE_DIRECTORIES)
  if(filled)
    return()
  endif()
  _cuda_debug_linked_toolkit(toolkit)
  _cuda_debug_unpack(${toolkit} cuda_version cuda_root cuda_include)
  _cuda_debug_find_runtime(${toolkit})
  if(NOT static_runtime)
    _cuda_debug_stop(
      feature-missing
      "CUDA ${cuda_version} in ${cuda_root} has no runtime library."
      "Install the toolkit's cudart development package."
    )
  endif()

  set(wants_shared "$<STREQUAL:$<UPPER_CASE:$<TARGET_PROPERTY:CUDA_RUNTIME_LIBRARY>>,SHARED>")
  set(
    libraries
    "$<${wants_shared}:${shared_runtime}>"
    "$<$<NOT:${wants_shared}>:${static_runtime}>"
  )
  if(NOT WIN32)
    list(APPEND libraries rt pthread dl)
  endif()
  if(EXISTS "${cuda_include}/cccl")
    list(APPEND cuda_include "${cuda_include}/cccl")
  endif()
  set_property(TARGET CudaDebug::cudart PROPERTY INTERFACE_INCLUDE_DIRECTORIES "${cuda_include}")
  set_property(TARGET CudaDebug::cudart PROPERTY INTERFACE_LINK_LIBRARIES "${libraries}")
  # For the run path: in conda's layout CMake may link cuBLAS by its stub, which gives none.
  cmake_path(GET shared_runtime PARENT_PATH folder)
  set_property(TARGET CudaDebug::cudart PROPERTY INTERFACE_LINK_DIRECTORIES "${folder}")
endfunction()

# Sets cudnn_version; or `obstacle` and `remedy`.
function(_cuda_debug_fill_cudnn_target)
  set(obstacle "")
  _cuda_debug_get(cudnn_version imported_targets.cudnn_version)
  if(cudnn_version)
    return(PROPAGATE cudnn_version obstacle)
  endif()

  _cuda_debug_linked_toolkit(toolkit)
  _cuda_debug_unpack(${toolkit} cuda_version)
  _cuda_debug_choose_cudnn(cudnn ${toolkit})
  string(REGEX MATCH "^[0-9]+" cuda_major "${cuda_version}")
  set(
    remedy
    "Install cuDNN for CUDA ${cuda_major}, or point CUDNN_ROOT at the folder that holds its include and lib"
  )
  if(NOT cudnn STREQUAL "")
    _cuda_debug_unpack(${cudnn} cudnn_version)
    _cuda_debug_put(imported_targets.cudnn_version "${cudnn_version}")
    _cuda_debug_set_cudnn_properties(${cudnn})
  elseif(NOT cudnn_root_setting STREQUAL "")
    if(NOT cudnn_refusal)
      set(cudnn_refusal "it has no cudnn.h with a library beside it")
    endif()
    _cuda_debug_stop(cudnn-refused "CUDNN_ROOT is ${cudnn_root_setting}, but ${cudnn_refusal}." "${remedy}.")
  elseif(cudnn_refusal)
    set(obstacle "${cudnn_refusal}")
    _cuda_debug_warn(cudnn-refused "cuDNN is left out: ${cudnn_refusal}." "${remedy}.")
  else()
    set(obstacle "cuDNN was not found")
  endif()
  return(PROPAGATE cudnn_version obstacle remedy)
endfunction()

function(_cuda_debug_set_cudnn_properties cudnn)
  _cuda_debug_unpack(${cudnn} cudnn_header cudnn_library cudnn_runtime_directories)
  cmake_path(GET cudnn_header PARENT_PATH include_directory)
  if(cudnn_header MATCHES "(_v[0-9]+)[.]h$")
    # Debian's headers include each other by names that only its alternatives provide.
    set(suffix "${CMAKE_MATCH_1}")
    _cuda_debug_glob(headers "${include_directory}" "cudnn*${suffix}.h")
    set(include_directory "${CMAKE_BINARY_DIR}/CMakeFiles/CudaDebug/cudnn")
    foreach(header IN LISTS headers)
      cmake_path(GET header FILENAME name)
      string(REPLACE "${suffix}.h" ".h" name "${name}")
      file(CONFIGURE OUTPUT "${include_directory}/${name}" CONTENT "#include \"@header@\"\n" @ONLY)
    endforeach()
  endif()

  _cuda_debug_fill_runtime_target()
  _cuda_debug_add_runtime_directories(${cudnn_runtime_directories})
  set_target_properties(
    CudaDebug::cudnn
    PROPERTIES
      INTERFACE_INCLUDE_DIRECTORIES "${include_directory}"
      INTERFACE_LINK_LIBRARIES "${cudnn_library};CudaDebug::cudart"
  )
  # CMake writes no run path for a folder that nvcc searches by itself, though the loader may not.
  if(NOT WIN32 AND NOT cudnn_runtime_directories MATCHES "^/usr/lib")
    set_property(
      TARGET CudaDebug::cudnn
      PROPERTY
        INTERFACE_LINK_OPTIONS
          "$<$<LINK_LANGUAGE:CUDA>:$<HOST_LINK:LINKER:-rpath,${cudnn_runtime_directories}>>"
    )
  endif()
endfunction()
