use_old_nvcc()
need_program(gcc_11 g++-11)
unset(ENV{CUDACXX})
file(
  WRITE "${scratch}/toolchain.cmake"
  "set(CMAKE_CXX_COMPILER \"${gcc_11}\")\nset(CMAKE_CUDA_COMPILER \"${OLD_NVCC}\")\n"
  "set(CMAKE_CUDA_ARCHITECTURES 8.6)\nset(CMAKE_CUDA_FLAGS_INIT -lineinfo)\n"
)
set(source_dir "${cases}/ways-in")
foreach(run IN ITEMS first second)
  configure(PLAIN -DWAY=include -DPRODUCT=${product} --toolchain "${scratch}/toolchain.cmake")
  expect_command(main.cu HAS " -G " "-ccbin=${gcc_11} " sm_86 LACKS -lineinfo)
endforeach()
build()
