#include "image.hpp"

#include <algorithm>
#include <cmath>

namespace minidark {
namespace {

// Where the centre of a new pixel falls between two old ones.
struct Between {
  int before;
  int after;
  float fraction;
};

Between locate(int position, int new_length, int old_length) {
  const double centre = (position + 0.5) * old_length / new_length - 0.5;
  const double inside = std::clamp(centre, 0.0, old_length - 1.0);
  const int before = static_cast<int>(inside);
  return {before, std::min(before + 1, old_length - 1), static_cast<float>(inside - before)};
}

float mix(float a, float b, float fraction) { return a + (b - a) * fraction; }

// fmin and fmax also turn a NaN into a position inside the picture.
int to_pixel(double fraction, int length) {
  return static_cast<int>(std::fmin(std::fmax(fraction * length, 0.0), length - 1.0));
}

}  // namespace

Image resize(const Image& image, int width, int height) {
  Image result(width, height);
  for (int y = 0; y < height; ++y) {
    const Between rows = locate(y, height, image.shape.height);
    for (int x = 0; x < width; ++x) {
      const Between columns = locate(x, width, image.shape.width);
      for (int channel = 0; channel < 3; ++channel) {
        const auto along = [&](int row) {
          return mix(image.at(channel, row, columns.before), image.at(channel, row, columns.after),
                     columns.fraction);
        };
        result.at(channel, y, x) = mix(along(rows.before), along(rows.after), rows.fraction);
      }
    }
  }
  return result;
}

void draw_box(Image& image, const Box& box, const Colour& colour) {
  const int left = to_pixel(box.x - box.width / 2, image.shape.width);
  const int right = to_pixel(box.x + box.width / 2, image.shape.width);
  const int top = to_pixel(box.y - box.height / 2, image.shape.height);
  const int bottom = to_pixel(box.y + box.height / 2, image.shape.height);
  const int thickness = 1 + image.shape.height / 300;
  for (int y = top; y <= bottom; ++y) {
    for (int x = left; x <= right; ++x) {
      if (std::min({x - left, right - x, y - top, bottom - y}) >= thickness) continue;
      for (int channel = 0; channel < 3; ++channel) image.at(channel, y, x) = colour[channel];
    }
  }
}

}  // namespace minidark
