#include "demo.hpp"

#include <algorithm>
#include <cmath>

#include "noise.hpp"

namespace minidark {
namespace {

enum ShapeClass { kSquare, kRing, kCross, kClasses };

// These agree with the text of demo_cfg().
constexpr int kWidth = 256;
constexpr int kHeight = 192;
constexpr int kShapeSize = 42;
constexpr int kTemplateSize = 25;  // In cells of two pixels.

// x and y are pixels from the shape's centre.
bool inside(int shape, float x, float y) {
  const float half = kShapeSize / 2.0F;
  if (shape == kRing) return std::hypot(x, y) < half && std::hypot(x, y) > 0.6F * half;
  if (std::max(std::abs(x), std::abs(y)) >= half) return false;
  return shape == kSquare || std::min(std::abs(x), std::abs(y)) < half / 3;
}

// Scores 1 on its own shape, and loses for each cell that is lit outside it or dark inside it.
void append_template(std::vector<float>& parameters, int shape) {
  std::vector<float> signs;
  for (int y = 1 - kTemplateSize; y < kTemplateSize; y += 2) {
    for (int x = 1 - kTemplateSize; x < kTemplateSize; x += 2) {
      signs.push_back(inside(shape, static_cast<float>(x), static_cast<float>(y)) ? 1.0F : -1.0F);
    }
  }
  const auto lit = static_cast<float>(std::count(signs.begin(), signs.end(), 1.0F));
  for (const float sign : signs) parameters.push_back(sign / lit);
}

// Each anchor stands for one class. Its objectness is 32 (score - 0.7), less 64 times the distance
// to the best score nearby. The box fields stay zero: the anchor's size, at the cell's centre.
void append_head(std::vector<float>& parameters) {
  for (int anchor = 0; anchor < kClasses; ++anchor) {
    parameters.insert(parameters.end(), {0, 0, 0, 0, -32 * 0.7F});
    for (int id = 0; id < kClasses; ++id) parameters.push_back(id == anchor ? 8.0F : -8.0F);
  }
  for (int anchor = 0; anchor < kClasses; ++anchor) {
    for (int field = 0; field < kFirstClass + kClasses; ++field) {
      std::array<float, std::size_t{2} * kClasses> filter{};
      if (field == kObjectness) {
        filter.at(anchor) = 32 + 64;
        filter.at(kClasses + anchor) = -64;
      }
      parameters.insert(parameters.end(), filter.begin(), filter.end());
    }
  }
}

void paint(Image& picture, int shape, float centre_x, float centre_y, const Colour& colour) {
  for (int y = 0; y < kHeight; ++y) {
    for (int x = 0; x < kWidth; ++x) {
      if (!inside(shape, static_cast<float>(x) + 0.5F - centre_x,
                  static_cast<float>(y) + 0.5F - centre_y))
        continue;
      for (int channel = 0; channel < 3; ++channel) picture.at(channel, y, x) += colour[channel];
    }
  }
}

}  // namespace

std::string demo_cfg() {
  return R"([net]
width=256
height=192
channels=3

# 0: brightness, at half the resolution
[convolutional]
size=2
stride=2
activation=linear

# 1-4: subtract the darkest value nearby, which evens out the lighting
[convolutional]
activation=linear

[maxpool]
size=32
stride=8

[upsample]
stride=8

[shortcut]
from=0

# 5-6: the difference of two ramps is a step: 0 on the background, 1 on a shape
[convolutional]
filters=2
batch_normalize=1
activation=leaky

[convolutional]
activation=linear

# 7: how well each shape's template fits here
[convolutional]
filters=3
size=25
pad=1
activation=linear

# 8-9: the best fit nearby, beside the fit here
[maxpool]
size=5

[route]
layers=7,8

[convolutional]
filters=24
activation=linear

[yolo]
classes=3
num=3
mask=0,1,2
anchors=42,42, 42,42, 42,42
)";
}

std::vector<float> demo_parameters() {
  std::vector<float> parameters = {0};  // Layer 0: no bias, and the mean of 2x2 pixels.
  parameters.insert(parameters.end(), 12, 1.0F / 12);
  parameters.insert(parameters.end(), {0, -1});
  // Layer 5: biases, scales, means, variances, weights. The ramps start at contrasts 0.2 and 0.45.
  parameters.insert(parameters.end(), {0, -1, 4, 4, 0.2F, 0.2F, 1, 1, 1, 1});
  // Their difference runs from the leaky slope to 1.
  const float gain = 1 / (1 - kLeakySlope);
  parameters.insert(parameters.end(), {-kLeakySlope * gain, gain, -gain});
  parameters.insert(parameters.end(), kClasses, 0);
  for (int shape = 0; shape < kClasses; ++shape) append_template(parameters, shape);
  append_head(parameters);
  return parameters;
}

std::vector<std::string> demo_class_names() { return {"square", "ring", "cross"}; }

Scene demo_scene(unsigned seed) {
  Noise noise(seed);
  Scene scene{Image(kWidth, kHeight), {}};
  for (int i = 0; i < elements(scene.picture.shape); ++i) {
    const float lighting = 0.25F * static_cast<float>(i % kWidth) / kWidth;
    scene.picture.values[i] = lighting + noise.between(0, 0.1F);
  }
  int shape = static_cast<int>(noise.between(0, kClasses));
  for (const float row : {48.0F, 144.0F}) {
    for (const float column : {44.0F, 128.0F, 212.0F}) {
      const float x = column + std::round(noise.between(-14, 14));
      const float y = row + std::round(noise.between(-18, 18));
      paint(
          scene.picture, shape, x, y,
          {noise.between(0.35F, 0.65F), noise.between(0.35F, 0.65F), noise.between(0.35F, 0.65F)});
      const Box box = {x / kWidth, y / kHeight, 1.0F * kShapeSize / kWidth,
                       1.0F * kShapeSize / kHeight};
      scene.shapes.push_back({box, shape, 1});
      shape = (shape + 1) % kClasses;
    }
    shape = (shape + 1) % kClasses;
  }
  return scene;
}

bool found_exactly(const Scene& scene, const std::vector<Detection>& detections) {
  const auto was_found = [&](const Detection& drawn) {
    return std::any_of(detections.begin(), detections.end(), [&](const Detection& found) {
      return found.class_id == drawn.class_id && overlap(found.box, drawn.box) > 0.8F;
    });
  };
  return detections.size() == scene.shapes.size() &&
         std::all_of(scene.shapes.begin(), scene.shapes.end(), was_found);
}

}  // namespace minidark
