cmake_minimum_required(VERSION 3.18)
project(leak_host_flags LANGUAGES CXX CUDA)
add_subdirectory(dependency)
add_executable(app main.cu ../comma-in-define/host.cpp)
target_link_libraries(app PRIVATE wrapper)
target_compile_definitions(app PRIVATE "TILE=4,8" "PAIR=std::pair<int,int>" "TEXT=\"a,b\"")
target_compile_options(
  app
  PRIVATE
    -Wall
    -Werror
    "$<$<COMPILE_LANGUAGE:CUDA>:-Xcompiler;-DFIRST;-Xcompiler;-DSECOND>"
    "$<$<COMPILE_LANGUAGE:CUDA>:-DTHIRD --expt-relaxed-constexpr>"
    ${MORE}
)
