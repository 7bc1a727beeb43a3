# Chooses a cuDNN that suits the toolkit, and fills CudaDebug::cudnn.

# Sets cudnn_version; or `obstacle` and `remedy`.
function(_cuda_debug_fill_cudnn_target)
  set(obstacle "")
  get_property(cudnn_version TARGET CudaDebug::cudnn PROPERTY _CUDA_DEBUG_VERSION)
  if(cudnn_version)
    return(PROPAGATE cudnn_version obstacle)
  endif()

  _cuda_debug_describe_linked_toolkit()
  _cuda_debug_choose_cudnn()
  string(REGEX MATCH "^[0-9]+" cuda_major "${toolkit_version}")
  set(
    remedy
    "Install cuDNN for CUDA ${cuda_major}, or point CUDNN_ROOT at the folder that holds its include and lib"
  )
  if(cudnn_library)
    _cuda_debug_set_cudnn_properties()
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

# Sets what _cuda_debug_read_cudnn_root does, for the first cuDNN that suits. With none,
# cudnn_library is empty, and cudnn_refusal says what was wrong with the first that did not.
function(_cuda_debug_choose_cudnn)
  _cuda_debug_list_cudnn_roots()
  set(cudnn_refusal "")
  set(cudnn_library "")
  foreach(root IN LISTS cudnn_roots)
    if(IS_DIRECTORY "${root}/include")
      _cuda_debug_read_cudnn_root("${root}")
    endif()
    if(cudnn_library)
      _cuda_debug_cudnn_refusal(refusal)
      if(NOT refusal)
        break()
      elseif(NOT cudnn_refusal)
        set(cudnn_refusal "${refusal}")
      endif()
      set(cudnn_library "")
    endif()
  endforeach()
  return(
    PROPAGATE
      cudnn_header
      cudnn_version
      cudnn_library
      cudnn_runtime_directories
      cudnn_refusal
      cudnn_root_setting
  )
endfunction()

function(_cuda_debug_cudnn_refusal out)
  # The library's own answer is best; where it cannot be run, its name and folder still tell.
  file(REAL_PATH "${cudnn_library}" real_library)
  string(REGEX MATCH "[.]so[.]([0-9]+([.][0-9]+)?)[.0-9]*$" named "${real_library}")
  set(library_version "${CMAKE_MATCH_1}")
  string(REGEX MATCH "^[0-9]+" built_for "${cudnn_layout_cuda}")
  _cuda_debug_ask_cudnn(answer)
  if(answer MATCHES "cudnn ([0-9]+) cuda ([0-9]+)")
    math(EXPR built_for "${CMAKE_MATCH_2} / 1000")
    set(major_unit 1000)
    if(CMAKE_MATCH_1 GREATER_EQUAL 90000)
      set(major_unit 10000)
    endif()
    math(EXPR major "${CMAKE_MATCH_1} / ${major_unit}")
    math(EXPR minor "${CMAKE_MATCH_1} % ${major_unit} / 100")
    set(library_version "${major}.${minor}")
  endif()

  string(REGEX MATCH "^[0-9]+" cuda_major "${toolkit_version}")
  string(FIND "${cudnn_version}." "${library_version}." position)
  set(refusal "")
  if(cudnn_version STREQUAL "")
    set(refusal "${cudnn_header} gives no version")
  elseif(library_version AND NOT position EQUAL 0)
    set(
      refusal
      "the header ${cudnn_header} is cuDNN ${cudnn_version} and the library ${cudnn_library} is ${library_version}"
    )
  elseif(built_for AND NOT built_for EQUAL cuda_major)
    set(
      refusal
      "${cudnn_library} is built for CUDA ${built_for}, and the toolkit is CUDA ${toolkit_version}"
    )
  endif()
  set(${out} "${refusal}" PARENT_SCOPE)
endfunction()

function(_cuda_debug_ask_cudnn out)
  file(TIMESTAMP "${cudnn_library}" modified UTC)
  string(MD5 key "${cudnn_library}${modified}")
  set(extension "")
  if(CMAKE_CXX_COMPILER_LOADED)
    set(extension cpp)
  elseif(CMAKE_C_COMPILER_LOADED)
    set(extension c)
  elseif(CMAKE_CUDA_COMPILER_LOADED)
    set(extension cu)
  endif()
  if(NOT DEFINED CACHE{_CUDA_DEBUG_CUDNN_${key}} AND extension AND NOT CMAKE_CROSSCOMPILING)
    cmake_path(CONVERT "${cudnn_runtime_directories};$ENV{PATH}" TO_NATIVE_PATH_LIST path)
    if(WIN32)
      _cuda_debug_borrow_environment(PATH "${path}")
    else()
      _cuda_debug_borrow_environment(LD_LIBRARY_PATH "${cudnn_runtime_directories}")
    endif()
    set(answer "")
    set(CMAKE_TRY_COMPILE_TARGET_TYPE EXECUTABLE)
    try_run(
      status
      compiled
      SOURCE_FROM_FILE
        probe.${extension}
        "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../probes/cudnn_versions.cpp"
      NO_CACHE
      LINK_LIBRARIES "${cudnn_library}"
      RUN_OUTPUT_VARIABLE answer
    )
    _cuda_debug_give_back_environment()
    string(REGEX MATCH "cudnn [0-9]+ cuda [0-9]+" answer "${answer}")
    set(_CUDA_DEBUG_CUDNN_${key} "${answer}" CACHE INTERNAL "")
  endif()
  set(${out} "$CACHE{_CUDA_DEBUG_CUDNN_${key}}" PARENT_SCOPE)
endfunction()

function(_cuda_debug_set_cudnn_properties)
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
      _CUDA_DEBUG_VERSION "${cudnn_version}"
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
