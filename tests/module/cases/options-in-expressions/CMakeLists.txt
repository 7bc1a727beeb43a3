cmake_minimum_required(VERSION 3.18)
project(options_in_expressions LANGUAGES CXX CUDA)

function(add_case name)
  add_library(${name} OBJECT ../plain/main.cu)
  target_compile_options(${name} PRIVATE "${ARGN}")
endfunction()

add_case(own_property "$<TARGET_PROPERTY:TUNING>")
set_property(TARGET own_property PROPERTY TUNING -O3 -DKEPT)

add_library(holder INTERFACE)
target_compile_options(holder INTERFACE -O3 -DKEPT)
add_case(borrowed "$<TARGET_PROPERTY:holder,INTERFACE_COMPILE_OPTIONS>")

add_case(late_condition "$<$<BOOL:$<TARGET_PROPERTY:NAME>>:-O3>" "$<$<BOOL:$<TARGET_PROPERTY:NAME>>:-DKEPT>")
add_case(joined "$<JOIN:-O3;-DKEPT,;>")

# A Release package, whose Release options CMake uses for Debug too.
add_library(package INTERFACE IMPORTED)
set_target_properties(
  package
  PROPERTIES
    MAP_IMPORTED_CONFIG_DEBUG Release
    INTERFACE_COMPILE_OPTIONS "$<$<CONFIG:Release>:-O3>;-DKEPT"
)
add_case(mapped)
target_link_libraries(mapped PRIVATE package)

add_library(by_property INTERFACE)
target_sources(by_property INTERFACE "${CMAKE_CURRENT_SOURCE_DIR}/../comma-in-define/host.cpp")
set_source_files_properties(../comma-in-define/host.cpp PROPERTIES LANGUAGE CUDA)
add_library(inherited OBJECT)
target_compile_options(inherited PRIVATE -O3 -DKEPT)
target_link_libraries(
  inherited
  PRIVATE "$<$<TARGET_EXISTS:by_property>:$<BUILD_INTERFACE:by_property>>"
)

if(opaque)
  add_case(opaque "$<TARGET_GENEX_EVAL:holder,-O3>")
  add_case(held "$<GENEX_EVAL:$<TARGET_PROPERTY:holder,HELD>>")
  set_property(TARGET holder PROPERTY HELD "$<GENEX_EVAL:$<TARGET_PROPERTY:holder,LEVEL>>")
  set_property(TARGET holder PROPERTY LEVEL "$<$<CONFIG:Debug>:-O2>")
endif()
