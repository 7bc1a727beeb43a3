cmake_minimum_required(VERSION 3.18)
project(host_only_macro LANGUAGES CXX CUDA)
string(APPEND CMAKE_CUDA_FLAGS_DEBUG " -D_CRTDBG_MAP_ALLOC")
add_definitions(-D_CRTDBG_MAP_ALLOC)
add_library(leaks INTERFACE)
target_compile_definitions(leaks INTERFACE _CRTDBG_MAP_ALLOC=1 KEPT)
add_executable(app ../comma-in-define/host.cpp ../plain/main.cu)
target_link_libraries(app PRIVATE leaks)
target_compile_options(app PRIVATE "SHELL:-D _CRTDBG_MAP_ALLOC")
set_target_properties(app PROPERTIES COMPILE_FLAGS "-D_CRTDBG_MAP_ALLOC -DFROM_FLAGS")
set_source_files_properties(
  ../plain/main.cu
  PROPERTIES
    COMPILE_DEFINITIONS _CRTDBG_MAP_ALLOC
    COMPILE_FLAGS "-Xcompiler -D_CRTDBG_MAP_ALLOC,-Wall"
)
