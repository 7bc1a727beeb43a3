#include <cuda_debug/check.hpp>
int main() { return 0; }
