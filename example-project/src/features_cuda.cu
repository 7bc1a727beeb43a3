#include "build_facts.h"

const char* minidark_features_cuda() { return MINIDARK_FEATURES; }

int minidark_architecture(int position) {
#ifdef __CUDA_ARCH_LIST__
  const int architectures[] = {__CUDA_ARCH_LIST__};
#else
  const int architectures[] = {0};
#endif
  const int count = sizeof architectures / sizeof *architectures;
  return position < count ? architectures[position] / 10 : 0;
}
