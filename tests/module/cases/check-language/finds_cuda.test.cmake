use_old_nvcc()
need(NEW_CXX)
unset(ENV{CUDACXX})
set(ENV{CUDAARCHS} 8.6)
set(ENV{CXX} "${NEW_CXX}")

# With no host compiler to be had, the project goes on without CUDA, and is told why.
set(path "$ENV{PATH}")
hide_programs("[+][+]|^gcc")
configure(-DCUDAToolkit_ROOT=${old_toolkit} WARNS no-host-compiler)
expect_output(HAS "CUDA is not enabled")

set(ENV{PATH} "${path}")
configure(WARNS host-compiler-differs)
expect_output(HAS "environment: .. .. .8.6." "Toolkit: +CUDA 12.4")
expect_command(main.cu HAS " -G " sm_86)
