cmake_minimum_required(VERSION 3.20)
project(awkward LANGUAGES C CXX CUDA)

add_library(objects OBJECT kernel.cu)

add_library(header_like INTERFACE)
target_sources(header_like INTERFACE "${CMAKE_CURRENT_SOURCE_DIR}/kernel.cu")
add_library(inherits STATIC host.c)
target_link_libraries(inherits PRIVATE header_like)

add_library(unity STATIC kernel.cu as_cuda.cpp)
set_property(TARGET unity PROPERTY UNITY_BUILD ON)
set_source_files_properties(as_cuda.cpp PROPERTIES LANGUAGE CUDA)

configure_file(kernel.cu configured.cu COPYONLY)
add_custom_command(
  OUTPUT generated.cu
  COMMAND "${CMAKE_COMMAND}" -E copy "${CMAKE_CURRENT_SOURCE_DIR}/kernel.cu" generated.cu
  VERBATIM
)
add_library(generated STATIC generated.cu configured.cu $<$<CONFIG:Debug>:kernel.cu>)

add_library(no_cuda STATIC host.c)
target_compile_options(no_cuda PRIVATE -O2)

add_executable(app main.cpp $<TARGET_OBJECTS:objects>)
target_link_libraries(app PRIVATE inherits)

# The project's own deferred work comes before the module's.
cmake_language(DEFER CALL target_compile_options objects PRIVATE -O3)
