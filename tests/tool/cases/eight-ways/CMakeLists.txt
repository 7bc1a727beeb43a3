# Eight ways to make a macro Debug-only.
cmake_minimum_required(VERSION 3.25)
project(eight_ways LANGUAGES CXX CUDA)

add_executable(app main.cu host.cpp)

target_compile_definitions(app PRIVATE $<$<CONFIG:Debug>:BY_GENERATOR_EXPRESSION>)

if(CMAKE_BUILD_TYPE STREQUAL "Debug")
  target_compile_definitions(app PRIVATE BY_IF)
  set(BY_CONFIGURED_HEADER ON)
endif()

add_library(dependency INTERFACE)
target_compile_definitions(dependency INTERFACE $<$<CONFIG:Debug>:BY_INTERFACE>)
target_link_libraries(app PRIVATE dependency)

set_property(SOURCE host.cpp PROPERTY COMPILE_DEFINITIONS $<$<CONFIG:Debug>:BY_SOURCE_PROPERTY>)

string(APPEND CMAKE_CXX_FLAGS_DEBUG " -DBY_FLAGS")

string(APPEND CMAKE_CUDA_FLAGS_DEBUG " -Xcompiler=-DBY_XCOMPILER")

target_compile_definitions(app PRIVATE BY_UNDEFINE)
target_compile_options(app PRIVATE $<$<CONFIG:Release>:-UBY_UNDEFINE>)

configure_file(config.h.in include/config.h)
target_include_directories(app PRIVATE "${PROJECT_BINARY_DIR}/include")

# These differ between two build folders and are no fault.
string(TIMESTAMP now "%s")
target_compile_definitions(app PRIVATE "DATA=\"${PROJECT_BINARY_DIR}/data\"" "TYPE=\"$<CONFIG>\"")
if(WITH_DATE)
  target_compile_definitions(app PRIVATE DATE=${now})
endif()
