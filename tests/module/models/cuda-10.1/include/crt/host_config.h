// A model of CUDA 10.1's host compiler limits; this is not NVIDIA's header.
#if __GNUC__ > 8
#error GCC is too new
#endif
#if __clang_major__ >= 9
#error Clang is too new
#endif
#if _MSC_VER < 1700 || _MSC_VER >= 1930
#error MSVC is not supported
#endif
