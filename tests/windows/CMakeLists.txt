include(../AddUnittests.cmake)

# The model brings its own compilers, but its device half needs an nvcc and a compiler that it accepts.
if(CMAKE_CUDA_COMPILER_ID STREQUAL "NVIDIA")
  set(nvcc "${CMAKE_CUDA_COMPILER}")
else()
  find_program(nvcc nvcc NO_CACHE)
endif()
set(host "${CMAKE_CUDA_HOST_COMPILER}")
if(NOT host)
  set(host g++)
endif()
find_program(ninja ninja NO_CACHE)

set(reason "")
set(llvm /usr/lib/llvm-19/bin)
if(NOT EXISTS ${llvm}/clang-cl OR NOT EXISTS ${llvm}/lld-link OR NOT EXISTS ${llvm}/llvm-lib)
  set(reason "the model of MSVC needs Debian's clang-tools-19, lld-19 and llvm-19")
elseif(NOT nvcc OR NOT ninja)
  set(reason "the model of MSVC needs nvcc and Ninja")
endif()

# With a space, as on Windows.
set(sdk "${CMAKE_CURRENT_BINARY_DIR}/Program Files")
add_unittests(
  windows
  SKIP_BECAUSE "${reason}"
  SETUP sdk.py "${sdk}" "${nvcc}" "${host}"
  ENVIRONMENT "MODEL_SDK=${sdk}"
)
