# Nothing links under Wine, so CMake must not test the compilers or ask them for their ABI.
foreach(language C CXX CUDA)
  set(CMAKE_${language}_COMPILER_FORCED ON CACHE BOOL "")
  set(CMAKE_${language}_SIZEOF_DATA_PTR 8 CACHE STRING "")
endforeach()
