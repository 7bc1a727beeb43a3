#pragma once

#include <array>
#include <string>
#include <vector>

#include "geometry.hpp"

namespace minidark {

// Red, green and blue, each from 0 to 1, laid out as a network's input.
struct Image {
  Image(int width, int height) : shape{3, height, width}, values(elements(shape)) {}

  float& at(int channel, int y, int x) { return values[offset(channel, y, x)]; }
  float at(int channel, int y, int x) const { return values[offset(channel, y, x)]; }
  int offset(int channel, int y, int x) const {
    return (channel * shape.height + y) * shape.width + x;
  }

  Shape shape;
  std::vector<float> values;
};

// A centre and a size, as fractions of the picture.
struct Box {
  float x;
  float y;
  float width;
  float height;
};

using Colour = std::array<float, 3>;

// Bilinear, without keeping the proportions, as darknet does.
Image resize(const Image& image, int width, int height);

void draw_box(Image& image, const Box& box, const Colour& colour);

// PPM and PGM always; with OpenCV also JPEG and PNG. `file` is only for messages.
Image decode_image(const std::string& bytes, const std::string& file);

// In the format that the file's extension names.
std::string encode_image(const Image& image, const std::string& file);

// ".png" with OpenCV, else ".ppm".
const char* default_image_extension();

}  // namespace minidark
