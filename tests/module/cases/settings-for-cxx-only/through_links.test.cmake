configure(-DFOR_CXX=-D_GLIBCXX_DEBUG)
expect_command(job.cu HAS -D_GLIBCXX_DEBUG)
configure(-DFOR_CXX=-DCUDNN WARNS definition-drift)
expect_output(HAS "CXX has CUDNN" "CUDA has no CUDNN")
configure(-DFOR_CXX=-fsanitize=address WARNS sanitizer-skips-cuda)

# No false alarms: these .cu files use no OpenMP, and the rest is given to both languages.
configure(-DFOR_CXX=-fopenmp "-DFOR_ALL=-DCUDNN;-fsanitize=address")
file(READ "${build_dir}/cuda-debug.code-workspace" workspace)
expect_text("${workspace}" HAS "ASAN_OPTIONS[^}]*protect_shadow_gap=0")
