include("${MODULE}")
add_library(first STATIC ../../rdc-off/one.cu)
target_compile_options(first PUBLIC -O3)
