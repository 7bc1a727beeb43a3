// One launcher for each .cu file. All pointers are device memory, and all work is on the default
// stream.
#pragma once

#include "geometry.hpp"

namespace minidark {

struct Filters {
  const float* weights;
  const float* biases;
  Activation activation;
};

void launch_convolution(const float* input, Shape in, Window window, Filters filters, float* output,
                        Shape out);
void launch_maxpool(const float* input, Shape in, Window window, float* output, Shape out);
void launch_route(const float* input, int count, float* output);
void launch_upsample(const float* input, Shape in, int stride, float* output, Shape out);
void launch_shortcut(const float* input, const float* other, Activation activation, float* output,
                     int count);
void launch_yolo(const float* input, int classes, float* output, Shape out);

// What a convolution by cuBLAS or cuDNN needs before and after.
void launch_im2col(const float* input, Shape in, Window window, float* columns, Shape out);
void launch_bias_activation(Filters filters, float* output, Shape out);
void launch_to_half(const float* input, void* halves, int count);
void launch_from_half(const void* halves, float* output, int count);

}  // namespace minidark
