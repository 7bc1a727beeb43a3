need_nvcc()
configure(-DWHERE=early -DLIST=native WARNS native-without-gpu)
expect_output(HAS "nobody chose")
build()

foreach(where IN ITEMS early property flags options)
  configure(-DWHERE=${where} -DLIST=30 -DCudaDebug_ARCHITECTURES= STOPS unsupported-architecture)
  expect_output(HAS "last in CUDA 10.2")
  configure(-DCudaDebug_ARCHITECTURES=86)
  expect_output(HAS "CudaDebug_ARCHITECTURES replaces")
  expect_command(main.cu HAS sm_86 LACKS "_30" "_80")
endforeach()

configure(-DLIST=75 -DCudaDebug_ARCHITECTURES=)
expect_command(main.cu HAS "-gencode arch=compute_75,code=sm_75 -gencode arch=compute_80")
expect_output(HAS "75-real 80-real .written as flags.")

configure(-DWHERE=property -DLIST=7.5 -DCMAKE_CUDA_ARCHITECTURES=86 WARNS architectures-overruled)
expect_output(HAS -DCudaDebug_ARCHITECTURES=86 "75 .chosen by the project.")

configure(-DWHERE=setting -DCudaDebug_ARCHITECTURES=80 WARNS setting-overruled)
expect_command(main.cu HAS sm_75)
