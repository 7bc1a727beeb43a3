need_nvcc()
set(config Release)
configure("-DMORE=-Wpedantic\;-std=gnu++1z\;-iquote\;${scratch}\;-idirafter\;${source_dir}")
expect_command(main.cu LACKS pedantic)
expect_command(host.cpp HAS -Wpedantic)
build()

# The host compiler's own lists, which nvcc would cut at each comma.
configure(-DMORE= "-DCMAKE_CUDA_FLAGS=-Xcompiler=-fno-sanitize=address,undefined,-Wa,--noexecstack")
expect_output(HAS "Fixed: +escaped")
build()
