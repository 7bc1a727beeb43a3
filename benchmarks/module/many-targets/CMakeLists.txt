# TARGETS targets, each with a .cu and a .cpp file, an option and a definition. One in ten is a
# program that links the library before it. It is only ever configured.
cmake_minimum_required(VERSION 3.25)
project(many_targets LANGUAGES CXX CUDA)

set(sample "${PROJECT_SOURCE_DIR}/../../../example-project/src")
set(sources "${sample}/features_cuda.cu" "${sample}/features_cxx.cpp")
foreach(number RANGE 1 ${TARGETS})
  if(number MATCHES "0$")
    add_executable(target_${number} ${sources})
    target_link_libraries(target_${number} PRIVATE ${library})
  else()
    set(library target_${number})
    add_library(${library} STATIC ${sources})
  endif()
  target_compile_definitions(target_${number} PRIVATE NUMBER=${number})
  target_compile_options(
    target_${number}
    PRIVATE $<$<COMPILE_LANGUAGE:CUDA>:--expt-relaxed-constexpr>
  )
endforeach()
