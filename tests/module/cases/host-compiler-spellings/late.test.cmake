use_old_nvcc()
need_program(gcc_11 g++-11)

# CUDA comes before CXX here, so the C++ compiler is predicted.
configure()
expect_command(main.cu HAS "-ccbin=${gcc_12} ")
foreach(late IN ITEMS variable flags)
  configure(-DLATE=${late} -DHOST=g++-12)
  expect_command(main.cu HAS "-ccbin=${gcc_12} " LACKS "-ccbin ")
endforeach()

configure(-DLATE=flags -DHOST=${gcc_11} WARNS host-compiler-in-flags)
build()
run(app)
expect_output(HAS "host compiler: 11")
configure(-DLATE=cache STOPS host-compiler-set-late)

configure(FRESH -DEARLY=${gcc_12} -DCMAKE_CUDA_HOST_COMPILER=${gcc_11} WARNS compiler-overruled)
expect_output(HAS CUDAHOSTCXX)
