use_old_nvcc()
need_program(gcc_11 g++-11)

# conda names the C++ compiler again, in its own spelling.
file(REAL_PATH "${gcc_12}" other_spelling)
set(ENV{NVCC_PREPEND_FLAGS} " -ccbin=${other_spelling}")
set(ENV{NVCC_CCBIN} "${gcc_11}")
configure()
expect_output(HAS "overrules NVCC_CCBIN")
build()

set(ENV{NVCC_PREPEND_FLAGS} "-ccbin ${gcc_11}")
configure(WARNS host-compiler-in-environment)
configure(-DCudaDebug_STRICT=ON STOPS host-compiler-in-environment)

set(ENV{NVCC_PREPEND_FLAGS} "--no-such-option")
configure(FRESH STOPS nvcc-cannot-compile)
expect_output(HAS no-such-option)
