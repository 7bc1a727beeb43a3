// Prints a cuDNN library's own version, and that of the CUDA it was built for. Needs no GPU, and
// declares the functions itself so that no header can colour the answer.
#include <stddef.h>
#include <stdio.h>

#ifdef __cplusplus
extern "C" {
#endif
size_t cudnnGetVersion(void);
size_t cudnnGetCudartVersion(void);
#ifdef __cplusplus
}
#endif

int main(void) {
  printf("cudnn %d cuda %d\n", (int)cudnnGetVersion(), (int)cudnnGetCudartVersion());
  return 0;
}
