add_compile_options(-O3)
add_library(fast INTERFACE)
add_library(in_options STATIC ../debuggable.cu)
target_link_libraries(in_options PRIVATE fast)
if(CMAKE_CUDA_COMPILER_ID STREQUAL "NVIDIA")
  target_compile_options(
    fast
    INTERFACE "$<$<COMPILE_LANGUAGE:CUDA>:SHELL:-Xptxas -O3>" "$<$<NOT:$<CONFIG:None>>:-lineinfo>"
  )
  target_compile_options(in_options PRIVATE --Werror=all-warnings -Xcompiler=-O$<IF:1,3,0> ${MORE})
  set_source_files_properties(
    ../debuggable.cu
    PROPERTIES COMPILE_OPTIONS "--generate-line-info;-O3"
  )
endif()
