cmake_minimum_required(VERSION 3.18)
project(options_written_to_a_file LANGUAGES CXX CUDA)
add_executable(app ../plain/main.cu)
target_compile_options(app PRIVATE -Wall)
file(
  GENERATE OUTPUT "options-$<CONFIG>.txt"
  CONTENT "$<TARGET_PROPERTY:app,COMPILE_OPTIONS>"
  CONDITION $<COMPILE_LANGUAGE:CXX>
)
