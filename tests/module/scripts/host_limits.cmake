pretend(cuda_include "${product}/tests/module/models/cuda-10.1/include")

function(expect_limits id expected)
  _cuda_debug_read_host_limits(${context} ${id})
  expect_text("${oldest}-${newest}" HAS "${expected}")
endfunction()

expect_limits(GNU "^-8$")
expect_limits(Clang "-8$")
expect_limits(MSVC "^1700-1929$")
expect_limits(NVHPC "^-$")
