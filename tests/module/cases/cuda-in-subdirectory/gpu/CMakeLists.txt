enable_language(CUDA)
add_library(gpu STATIC ../../rdc-static-lib-unresolved/gpu/gpu.cu)
target_compile_options(gpu PRIVATE -rdc=true)
