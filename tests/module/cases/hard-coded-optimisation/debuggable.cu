#if defined(__OPTIMIZE__) && !defined(__CUDA_ARCH__)
#error the host half is optimised
#endif
#if defined(__NVCC__) && !defined(__CUDACC_DEBUG__)
#error there is no -G
#endif
__global__ void mark(int* p) { *p = 1; }
