function(expect_architectures text expected)
  _cuda_debug_parse_architectures(${context} "${text}" "a test")
  expect_equal("${architecture_problem}" "" "for ${text}")
  expect_equal("${architectures}" "${expected}" "for ${text}")
  return(PROPAGATE architecture_notes)
endfunction()

function(expect_refusal text)
  _cuda_debug_parse_architectures(${context} "${text}" "a test")
  expect_text("${architecture_problem}" HAS ${ARGN})
endfunction()

foreach(
  spelling
  IN
  ITEMS 75 7.5 sm_75 SM_75 sm75 7.5+PTX "7.5 + ptx" Turing TURING "75,75" "75;"
)
  expect_architectures("${spelling}" 75)
endforeach()
expect_architectures(compute_75 75-virtual)
expect_architectures("75-real, 8.6 sm_90a;10.0f" "75-real;86;90a;100f")
expect_architectures(12.0 120)
expect_architectures(Ampere "80;86")
expect_architectures(All-Major all-major)
expect_architectures("all-major 86" "75-real;80-real;90-real;100-real;110-real;120;86")
expect_architectures(off OFF)
expect_architectures("" "")
expect_architectures("100;100f" "100-virtual;100f")
expect_architectures("100f-real;100-real;100a" "100f-real;100a")

expect_architectures(sm_30..sm_75 75)
expect_text("${architecture_notes}" HAS "sm_30, sm_32 .last in CUDA 10.2., sm_35" "sm_72 .last in CUDA 12.9.")
expect_architectures("7.5 .. 8.9" "75-real;80-real;89")
expect_equal("${architecture_notes}" "")

expect_refusal(52 "^unsupported-architecture" "last in CUDA 12.9" "builds 75, 80")
expect_refusal(Maxwell "^unsupported-architecture")
expect_refusal(86a "^unsupported-architecture" "ARCHITECTURES=86,")
expect_refusal(sm_30..sm_70 "^empty-range" "last in CUDA 12.9")
expect_refusal(90..75 "^empty-range")
expect_refusal(fast "^bad-architecture")
expect_refusal("7.5.1" "^bad-architecture")

pretend_cuda(11.8.89 35 37 50 52 53 60 61 62 70 72 75 80 86 87 89 90 all all-major)
expect_architectures(sm_30..sm_75 "35-real;50-real;60-real;70-real;75")
expect_architectures(sm_86..sm_120 "86-real;90")
expect_text("${architecture_notes}" HAS "needs CUDA 12.8")
expect_refusal(120 "needs CUDA 12.8" "90-virtual")

# A toolkit newer than the table.
pretend_cuda(19.0.1 120 200 210)
expect_architectures(sm_120..sm_210 "120-real;200-real;210")
expect_architectures(20.0 200)
