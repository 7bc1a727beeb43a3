#pragma once

#include <string>
#include <vector>

#include "geometry.hpp"

namespace minidark {

enum class LayerKind { convolutional, maxpool, route, upsample, shortcut, yolo };

// The source of the first layer.
constexpr int kNetworkInput = -1;

// A box size in pixels of the network's input.
struct Anchor {
  float width;
  float height;
};

struct Layer {
  LayerKind kind{};
  int line = 0;              // Of its section in the .cfg file.
  std::vector<int> sources;  // The layers that it reads.
  Shape input{};             // Of the first source.
  Shape output{};
  Window window{};  // convolutional and maxpool; upsample has only a stride.
  Activation activation = Activation::linear;

  // convolutional. Batch normalisation is folded into these when the weights are read.
  bool batch_normalize = false;
  std::vector<float> weights;  // By filter, input channel, row and column.
  std::vector<float> biases;

  // yolo
  int classes = 0;
  std::vector<Anchor> anchors;
};

struct Network {
  Shape input{};
  std::vector<Layer> layers;
};

const char* name_of(LayerKind kind);
std::string to_string(Shape shape);

// The weights of one filter of a convolutional layer.
inline int filter_size(const Layer& layer) {
  return layer.input.channels * layer.window.size * layer.window.size;
}

// Works out every layer's shape from the text of a .cfg file; `file` is only for messages.
Network parse_network(const std::string& text, const std::string& file);

}  // namespace minidark
