#if defined(__NVCC__) && !defined(__CUDACC_DEBUG__)
#error there is no -G
#endif
