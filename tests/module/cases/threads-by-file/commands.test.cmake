need_nvcc()
configure(-DCMAKE_CUDA_ARCHITECTURES=75)
expect_command(wide.cu HAS " --threads=0 ")
expect_command(main.cu LACKS --threads)
