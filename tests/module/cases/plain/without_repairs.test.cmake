# The core needs no repair and no check.
foreach(folder IN ITEMS cmake templates include)
  file(COPY "${product}/${folder}" DESTINATION "${scratch}/copy")
endforeach()
file(REMOVE_RECURSE "${scratch}/copy/cmake/CudaDebug/repairs")
file(REMOVE_RECURSE "${scratch}/copy/cmake/CudaDebug/checks")
set(module "${scratch}/copy/cmake/CudaDebugConfig.cmake")
configure("-DCMAKE_CUDA_FLAGS_DEBUG=-O3 -D_CRTDBG_MAP_ALLOC" -DCudaDebug_ARCHITECTURES=7.5)
expect_command(main.cu HAS "${G}" sm_75 _CRTDBG_MAP_ALLOC LACKS -O3)
