# Only MinSizeRel has two architectures.
need_nvcc()
need_program(ninja ninja)
set(generator "Ninja Multi-Config")
set(multi_config TRUE)
configure(-DCMAKE_CUDA_FLAGS_MINSIZEREL=-gencode=arch=compute_86,code=sm_86 -DCMAKE_CUDA_ARCHITECTURES=75)
expect_command(main.cu LACKS --threads)
set(config MinSizeRel)
expect_command(main.cu HAS " --threads=0 ")
