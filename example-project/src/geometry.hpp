// The plain types that host code and kernels share.
#pragma once

namespace minidark {

// A tensor is stored channel by channel, each channel row by row.
struct Shape {
  int channels;
  int height;
  int width;
};

// A square that slides over the input, starting `padding` cells outside its top left corner.
struct Window {
  int size;
  int stride;
  int padding;
};

enum class Activation { linear, leaky, logistic };

constexpr float kLeakySlope = 0.1F;

// For each anchor a yolo layer has these channels, then one for each class.
enum YoloField { kBoxX, kBoxY, kBoxWidth, kBoxHeight, kObjectness, kFirstClass };

// Kernels index with int, so larger tensors are refused when they are read.
constexpr int kMaxElements = 1 << 30;

inline int area(Shape shape) { return shape.height * shape.width; }
inline int elements(Shape shape) { return shape.channels * area(shape); }

}  // namespace minidark
