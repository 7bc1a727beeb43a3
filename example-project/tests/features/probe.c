#include <stdio.h>

#include "build_facts.h"

int main(void) {
  printf("C: %s\n", minidark_features_c());
  printf("C++: %s\n", minidark_features_cxx());
  printf("CUDA: %s\n", minidark_features_cuda());
  return 0;
}
