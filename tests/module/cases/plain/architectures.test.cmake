set(ENV{CUDAARCHS} "8.6+PTX")
configure()
expect_output(HAS "read the architectures \"8.6.PTX\" as 86" "86 .chosen by you")
expect_command(main.cu HAS sm_86)
unset(ENV{CUDAARCHS})

foreach(
  spelling
  IN
  ITEMS 8.6 sm_86 86+PTX "75 86" 75,86 Ampere
)
  configure("-DCMAKE_CUDA_ARCHITECTURES=${spelling}")
  expect_command(main.cu HAS sm_86)
endforeach()
build()

configure(-DCMAKE_CUDA_ARCHITECTURES=native STOPS native-without-gpu)
expect_output(HAS CudaDebug_ARCHITECTURES)
configure(-DCMAKE_CUDA_ARCHITECTURES=sm_20..sm_21 STOPS empty-range)
configure(-DCMAKE_CUDA_ARCHITECTURES=fast STOPS bad-architecture)
configure(-DCMAKE_CUDA_ARCHITECTURES=80 -DCudaDebug_ARCHITECTURES=sm_30..sm_75)
expect_output(HAS "Left out: +sm_30, sm_32 .last in CUDA 10.2." "replaces the user's list, 80")
expect_command(main.cu HAS sm_75 LACKS sm_80)

configure(FRESH -DCMAKE_CUDA_ARCHITECTURES=)
expect_output(HAS "Architectures: +[0-9]+ .the compiler's default: nobody chose")
build()
