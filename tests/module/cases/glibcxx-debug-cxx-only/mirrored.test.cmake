configure()
expect_output(HAS "gave CUDA files _GLIBCXX_DEBUG")
build()
run(app)
expect_output(HAS "id: 42")

configure(-DCMAKE_CXX_FLAGS=-D_GLIBCXX_USE_CXX11_ABI=0)
expect_command(job.cu HAS -D_GLIBCXX_USE_CXX11_ABI=0)
configure(-DCMAKE_CUDA_FLAGS=-D_GLIBCXX_USE_CXX11_ABI=1 STOPS abi-macro-conflict)
configure(-DCMAKE_CXX_FLAGS= -DCMAKE_CUDA_FLAGS=-D_GLIBCXX_USE_CXX11_ABI=0 WARNS abi-macro-cuda-only)

set(config Release)
configure(-DCMAKE_CUDA_FLAGS=)
expect_command(job.cu LACKS _GLIBCXX_DEBUG)
