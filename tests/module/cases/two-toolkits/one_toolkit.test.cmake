set(newer_nvcc "${nvcc}")
use_old_nvcc()
cmake_path(GET newer_nvcc PARENT_PATH newer_bin)
set(ENV{PATH} "${newer_bin}:$ENV{PATH}")

# Either setting alone chooses for both the compiler and find_package.
configure()
expect_output(HAS "compiler 12.4[.0-9]*, toolkit 12.4")
unset(ENV{CUDACXX})
configure(FRESH -DCUDAToolkit_ROOT=${old_toolkit})
expect_output(HAS "compiler 12.4[.0-9]*, toolkit 12.4")
build()
run(app)
expect_output(HAS "headers: 12040")

if(NOT nvcc_release STREQUAL "12.4")
  configure(FRESH -DCUDAToolkit_ROOT=${old_toolkit} -DCMAKE_CUDA_COMPILER=${newer_nvcc} STOPS two-toolkits)
  expect_output(HAS "12.4" "${nvcc_release}")
endif()
