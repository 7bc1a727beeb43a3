#include "detection.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace minidark {
namespace {

constexpr float kLargestOverlap = 0.45F;

float shared_length(float centre_a, float length_a, float centre_b, float length_b) {
  const float begin = std::max(centre_a - length_a / 2, centre_b - length_b / 2);
  const float end = std::min(centre_a + length_a / 2, centre_b + length_b / 2);
  return std::max(end - begin, 0.0F);
}

float ratio(float length, int whole) { return length / static_cast<float>(whole); }

}  // namespace

float overlap(const Box& a, const Box& b) {
  const float shared =
      shared_length(a.x, a.width, b.x, b.width) * shared_length(a.y, a.height, b.y, b.height);
  return shared > 0 ? shared / (a.width * a.height + b.width * b.height - shared) : 0;
}

std::vector<Detection> decode_yolo(const Layer& layer, const std::vector<float>& output,
                                   Shape network_input, float threshold) {
  const Shape grid = layer.output;
  std::vector<Detection> found;
  for (int cell = 0; cell < area(grid); ++cell) {
    const int row = cell / grid.width;
    const int column = cell % grid.width;
    int first_channel = 0;
    for (const Anchor& anchor : layer.anchors) {
      const auto field = [&](int which) {
        return output[(first_channel + which) * area(grid) + cell];
      };
      const Box box = {ratio(static_cast<float>(column) + field(kBoxX), grid.width),
                       ratio(static_cast<float>(row) + field(kBoxY), grid.height),
                       ratio(std::exp(field(kBoxWidth)) * anchor.width, network_input.width),
                       ratio(std::exp(field(kBoxHeight)) * anchor.height, network_input.height)};
      for (int class_id = 0; class_id < layer.classes; ++class_id) {
        const float score = field(kObjectness) * field(kFirstClass + class_id);
        if (score >= threshold) found.push_back({box, class_id, score});
      }
      first_channel += kFirstClass + layer.classes;
    }
  }
  return found;
}

std::vector<Detection> suppress_non_maxima(std::vector<Detection> candidates) {
  std::stable_sort(candidates.begin(), candidates.end(),
                   [](const Detection& a, const Detection& b) { return a.score > b.score; });
  std::vector<Detection> kept;
  for (const Detection& candidate : candidates) {
    const auto covers = [&](const Detection& better) {
      return better.class_id == candidate.class_id &&
             overlap(better.box, candidate.box) > kLargestOverlap;
    };
    if (std::none_of(kept.begin(), kept.end(), covers)) kept.push_back(candidate);
  }
  return kept;
}

std::vector<Detection> detect(const Network& network, Backend& backend, const Image& image,
                              float threshold) {
  const auto is_yolo = [](const Layer& layer) { return layer.kind == LayerKind::yolo; };
  if (network.input.channels != 3 ||
      std::none_of(network.layers.begin(), network.layers.end(), is_yolo)) {
    throw std::runtime_error("to detect, the .cfg needs channels=3 and a [yolo] layer");
  }
  backend.forward(resize(image, network.input.width, network.input.height).values);
  std::vector<Detection> candidates;
  for (int i = 0; i < static_cast<int>(network.layers.size()); ++i) {
    if (!is_yolo(network.layers[i])) continue;
    const auto found = decode_yolo(network.layers[i], backend.output(i), network.input, threshold);
    candidates.insert(candidates.end(), found.begin(), found.end());
  }
  return suppress_non_maxima(candidates);
}

}  // namespace minidark
