configure(PLAIN -DMODULE=${module} -DCMAKE_CUDA_HOST_COMPILER=$ENV{CXX} WARNS included-late)
expect_output(HAS "too late to fix -O3")
expect_command(debuggable HAS "${G}")
