cmake_minimum_required(VERSION 3.18)
project(rdc_object_library LANGUAGES CXX CUDA)
set(main ../rdc-static-lib-unresolved/main.cpp)
add_library(objects OBJECT ../rdc-static-lib-unresolved/gpu/gpu.cu)
set_property(TARGET objects PROPERTY CUDA_SEPARABLE_COMPILATION ON)

add_library(archive STATIC $<TARGET_OBJECTS:objects>)
add_executable(by_archive ${main})
target_link_libraries(by_archive PRIVATE archive)

add_library(own_kernels STATIC ../awkward/kernel.cu $<TARGET_OBJECTS:objects>)

add_executable(by_sources ${main} $<TARGET_OBJECTS:objects>)

add_executable(by_link ${main})
target_link_libraries(by_link PRIVATE objects)
