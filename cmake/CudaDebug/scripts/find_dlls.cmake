# Read by CTest, once for each directory, after the lists that msvc/dlls.cmake wrote. The tests
# inherit CTest's environment.
block(SCOPE_FOR VARIABLES)
  string(TOUPPER "${CTEST_CONFIGURATION_TYPE}" config)
  cmake_path(CONVERT "$ENV{PATH}" TO_CMAKE_PATH_LIST path)
  list(PREPEND path ${_cuda_debug_dll_folders_${config}} ${_cuda_debug_dll_folders_})
  list(REMOVE_DUPLICATES path)
  cmake_path(CONVERT "${path}" TO_NATIVE_PATH_LIST path)
  set(ENV{PATH} "${path}")
endblock()
