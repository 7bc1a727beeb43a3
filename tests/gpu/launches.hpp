// Apart from the tests, because nvcc would parse GoogleTest once for each architecture.
#pragma once

#include <cuda_runtime_api.h>

void launch_store(int* cell, int threads);
void launch_store_on(cudaStream_t stream, int* cell);
