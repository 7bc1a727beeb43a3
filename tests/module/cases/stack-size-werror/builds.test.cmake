need_nvcc()
configure()
expect_output(HAS "turns off the warnings of ptxas")
expect_command(main.cu HAS "${G}" "-Werror=all-warnings")
build()

# With separable code it is nvlink that warns, under the flags of the folder.
configure(-DCMAKE_CUDA_SEPARABLE_COMPILATION=ON -DCMAKE_CUDA_FLAGS=-Werror=all-warnings)
build()

set(config Release)
configure(FRESH)
expect_command(main.cu LACKS "-Xptxas")
