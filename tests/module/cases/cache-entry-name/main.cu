#if !defined(__CUDACC_DEBUG__) || defined(__OPTIMIZE__)
#error not a Debug build
#endif
__global__ void k(int* p) { *p = 1; }
int main() { return 0; }
