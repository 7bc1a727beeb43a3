// Only preprocessed: the text that is left names the compiler and its version.
// clang-format off
#if defined(__NVCOMPILER) || defined(__INTEL_COMPILER) || defined(__INTEL_LLVM_COMPILER)
cuda_debug_compiler Other 0 0 0
#elif defined(__clang__)
cuda_debug_compiler Clang __clang_major__ __clang_minor__ __clang_patchlevel__
#elif defined(_MSC_VER)
cuda_debug_compiler MSVC _MSC_VER 0 0
#elif defined(__GNUC__)
cuda_debug_compiler GNU __GNUC__ __GNUC_MINOR__ __GNUC_PATCHLEVEL__
#else
cuda_debug_compiler Other 0 0 0
#endif
