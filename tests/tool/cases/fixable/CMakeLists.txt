# Faults that the audit finds and the module fixes.
cmake_minimum_required(VERSION 3.25)
project(fixable LANGUAGES CXX CUDA)

string(APPEND CMAKE_CUDA_FLAGS " -Xcompiler -Ofast -lineinfo -Xptxas -O3")
string(APPEND CMAKE_CXX_FLAGS_DEBUG " -D_GLIBCXX_DEBUG")

foreach(source IN ITEMS focused.cu other.cu host.cpp)
  file(WRITE "${PROJECT_BINARY_DIR}/${source}" "")
  list(APPEND sources "${PROJECT_BINARY_DIR}/${source}")
endforeach()
add_library(app STATIC ${sources})
target_compile_definitions(app PRIVATE $<$<CONFIG:Debug>:_CRTDBG_MAP_ALLOC> "TILE=4,8")
