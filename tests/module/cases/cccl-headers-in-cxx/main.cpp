#include <cuda_runtime_api.h>
#include <thrust/version.h>
// CUDA 12.0's <cuda/std/array> needs <cstdlib> before it.
#include <cstdlib>
#include <cuda/std/array>
int thrust_version_in_cu();
int main() {
  cuda::std::array<int, 2> versions{THRUST_VERSION, thrust_version_in_cu()};
  return versions[0] != versions[1];
}
