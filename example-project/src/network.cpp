#include "network.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>

#include "cfg.hpp"

namespace minidark {
namespace {

// Any other key that a layer does not read could change the result, so it is refused.
constexpr std::array kTrainingKeys = {
    "burnin_update", "cls_normalizer", "counters_per_class", "dont_update",
    "focal_loss",    "ignore_thresh",  "iou_loss",           "iou_normalizer",
    "iou_thresh",    "jitter",         "label_smooth_eps",   "learning_rate",
    "max",           "max_delta",      "obj_normalizer",     "random",
    "resize",        "stopbackward",   "train_only_bn",      "truth_thresh"};
constexpr std::array kKeysThatDoNothingAtOne = {"dilation", "groups", "scale", "scale_x_y"};

void refuse_unread_keys(Section& section) {
  for (const auto& option : section.options()) {
    const auto is_in = [&](const auto& keys) {
      return std::find(keys.begin(), keys.end(), option.key) != keys.end();
    };
    if (option.read || is_in(kTrainingKeys)) continue;
    if (is_in(kKeysThatDoNothingAtOne) && section.numbers(option.key) == std::vector{1.0}) continue;
    section.fail(option.key + "=" + option.value + " is misspelt or not supported", option.key);
  }
}

// Takes doubles, so that the product cannot overflow before it is checked.
Shape checked_shape(const Section& section, double channels, double height, double width) {
  if (channels * height * width > kMaxElements) section.fail("needs more than 2^30 values");
  return {static_cast<int>(channels), static_cast<int>(height), static_cast<int>(width)};
}

Shape slide_window(const Section& section, const Layer& layer, int channels, int total_padding) {
  const auto positions = [&](int length) {
    const int room = length + total_padding - layer.window.size;
    if (room < 0) section.fail("size is larger than the input, " + to_string(layer.input), "size");
    return room / layer.window.stride + 1;
  };
  return checked_shape(section, channels, positions(layer.input.height),
                       positions(layer.input.width));
}

Activation read_activation(Section& section, const char* fallback) {
  const std::string name = section.text("activation", fallback);
  if (name == "linear") return Activation::linear;
  if (name == "leaky") return Activation::leaky;
  if (name == "logistic") return Activation::logistic;
  section.fail("unknown activation '" + name + "'; use leaky, linear or logistic", "activation");
}

// A negative number counts back from the layer being read.
std::vector<int> read_sources(Section& section, const std::string& key, const Network& network) {
  std::vector<int> sources = section.integers(key);
  if (sources.empty()) section.fail("needs " + key + "=<layer>");
  const int current = static_cast<int>(network.layers.size());
  for (int& source : sources) {
    const std::string given = std::to_string(source);
    if (source < 0) source += current;
    if (source < 0 || source >= current) {
      section.fail(given + " is not a layer before this one, number " + std::to_string(current),
                   key);
    }
  }
  return sources;
}

void read_convolutional(Section& section, const Network& /*network*/, Layer& layer) {
  const int filters = section.integer("filters", 1, 1);
  const int size = section.integer("size", 1, 1);
  const int padding = section.integer("padding", 0, 0);
  layer.window = {size, section.integer("stride", 1, 1),
                  section.integer("pad", 0, 0) != 0 ? size / 2 : padding};
  layer.batch_normalize = section.integer("batch_normalize", 0, 0) != 0;
  layer.activation = read_activation(section, "logistic");
  layer.output = slide_window(section, layer, filters, 2 * layer.window.padding);
  checked_shape(section, 1.0 * filters * layer.input.channels, size, size);  // The weights.
}

void read_maxpool(Section& section, const Network& /*network*/, Layer& layer) {
  const int stride = section.integer("stride", 1, 1);
  const int size = section.integer("size", 1, stride);
  const int total_padding = section.integer("padding", 0, size - 1);
  layer.window = {size, stride, total_padding / 2};
  layer.output = slide_window(section, layer, layer.input.channels, total_padding);
}

void read_route(Section& section, const Network& network, Layer& layer) {
  layer.sources = read_sources(section, "layers", network);
  layer.input = network.layers[layer.sources[0]].output;
  double channels = 0;
  for (const int source : layer.sources) {
    const Shape part = network.layers[source].output;
    if (part.height != layer.input.height || part.width != layer.input.width) {
      section.fail("cannot join " + to_string(layer.input) + " and " + to_string(part), "layers");
    }
    channels += part.channels;
  }
  layer.output = checked_shape(section, channels, layer.input.height, layer.input.width);
}

void read_upsample(Section& section, const Network& /*network*/, Layer& layer) {
  layer.window.stride = section.integer("stride", 1, 2);
  const double stride = layer.window.stride;
  layer.output = checked_shape(section, layer.input.channels, stride * layer.input.height,
                               stride * layer.input.width);
}

void read_shortcut(Section& section, const Network& network, Layer& layer) {
  const std::vector<int> from = read_sources(section, "from", network);
  if (from.size() != 1) section.fail("from takes one layer", "from");
  const std::string ours = to_string(layer.input);
  const std::string theirs = to_string(network.layers[from[0]].output);
  if (ours != theirs) section.fail("cannot add " + theirs + " to " + ours, "from");
  layer.sources.push_back(from[0]);
  layer.activation = read_activation(section, "linear");
  layer.output = layer.input;
}

void read_yolo(Section& section, const Network& /*network*/, Layer& layer) {
  layer.classes = section.integer("classes", 1, 20);
  const int total = section.integer("num", 1, 1);
  const std::vector<double> sizes = section.numbers("anchors");
  if (sizes.size() != 2 * static_cast<std::size_t>(total)) {
    section.fail("anchors needs a width and a height for each of num=" + std::to_string(total),
                 "anchors");
  }
  std::vector<int> mask = section.integers("mask");
  if (mask.empty()) {
    for (int anchor = 0; anchor < total; ++anchor) mask.push_back(anchor);
  }
  for (const int anchor : mask) {
    if (anchor < 0 || anchor >= total) section.fail("mask must be from 0 to num - 1", "mask");
    const std::size_t at = 2 * static_cast<std::size_t>(anchor);
    layer.anchors.push_back({static_cast<float>(sizes[at]), static_cast<float>(sizes[at + 1])});
  }
  const std::size_t needed = mask.size() * (kFirstClass + layer.classes);
  if (needed != static_cast<std::size_t>(layer.input.channels)) {
    section.fail("the layer before needs filters=" + std::to_string(needed) +
                 ", which is (classes + 5) x masks, not " + std::to_string(layer.input.channels));
  }
  layer.output = layer.input;
}

struct LayerReader {
  const char* name;
  LayerKind kind;
  void (*read)(Section&, const Network&, Layer&);
};

// In the order of LayerKind, then darknet's short names.
constexpr std::array<LayerReader, 8> kReaders = {{
    {"convolutional", LayerKind::convolutional, read_convolutional},
    {"maxpool", LayerKind::maxpool, read_maxpool},
    {"route", LayerKind::route, read_route},
    {"upsample", LayerKind::upsample, read_upsample},
    {"shortcut", LayerKind::shortcut, read_shortcut},
    {"yolo", LayerKind::yolo, read_yolo},
    {"conv", LayerKind::convolutional, read_convolutional},
    {"max", LayerKind::maxpool, read_maxpool},
}};

Layer read_layer(Section& section, const Network& network) {
  for (const LayerReader& reader : kReaders) {
    if (section.name() != reader.name) continue;
    Layer layer;
    layer.kind = reader.kind;
    layer.line = section.line();
    layer.sources = {static_cast<int>(network.layers.size()) - 1};
    layer.input = network.layers.empty() ? network.input : network.layers.back().output;
    reader.read(section, network, layer);
    refuse_unread_keys(section);
    return layer;
  }
  section.fail(
      "unknown layer; minidark reads convolutional, maxpool, route, upsample, shortcut and yolo");
}

}  // namespace

const char* name_of(LayerKind kind) { return kReaders.at(static_cast<std::size_t>(kind)).name; }

std::string to_string(Shape shape) {
  return std::to_string(shape.width) + "x" + std::to_string(shape.height) + "x" +
         std::to_string(shape.channels);
}

Network parse_network(const std::string& text, const std::string& file) {
  std::vector<Section> sections = parse_cfg(text, file);
  if (sections.size() < 2) throw std::runtime_error(file + ": needs [net] and at least one layer");
  Section& net = sections.front();
  if (net.name() != "net" && net.name() != "network") net.fail("the first section must be [net]");
  const int width = net.integer("width", 1);
  const int height = net.integer("height", 1);
  Network network;
  network.input = checked_shape(net, net.integer("channels", 1), height, width);
  for (std::size_t i = 1; i < sections.size(); ++i) {
    network.layers.push_back(read_layer(sections[i], network));
  }
  return network;
}

}  // namespace minidark
