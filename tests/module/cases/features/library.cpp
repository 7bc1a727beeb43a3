#include <cstdio>
#ifdef GPU
#include <cuda_runtime_api.h>
#endif
#ifdef CUDNN
#include <cudnn.h>
#endif
#ifdef OPENCV
#include <opencv2/core.hpp>
#endif

void print_features() {
#ifdef GPU
  std::printf("GPU %s\n", cudaGetErrorName(cudaSuccess));
#endif
#ifdef CUDNN
  std::printf("cuDNN %d\n", static_cast<int>(cudnnGetVersion()));
#endif
#ifdef OPENCV
  std::printf("OpenCV %d\n", cv::getVersionMajor());
#endif
}
