#include "weights.hpp"

#include <array>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <stdexcept>

#include "noise.hpp"

namespace minidark {
namespace {

constexpr float kVarianceEpsilon = 1e-5F;

class Reader {
 public:
  Reader(const std::string& bytes, const std::string& file) : bytes_(bytes), file_(file) {}

  template <class T>
  std::vector<T> take(std::size_t count, const std::string& what) {
    const std::size_t size = count * sizeof(T);
    if (size > left()) {
      fail("ends at byte " + std::to_string(bytes_.size()) + ", " + std::to_string(size - left()) +
           " short of the end of " + what + "; it is cut off, or belongs to another .cfg");
    }
    std::vector<T> values(count);
    std::memcpy(values.data(), bytes_.data() + position_, size);
    position_ += size;
    return values;
  }

  std::size_t left() const { return bytes_.size() - position_; }

  [[noreturn]] void fail(const std::string& problem) const {
    throw std::runtime_error(file_ + ": " + problem);
  }

 private:
  const std::string& bytes_;
  const std::string& file_;
  std::size_t position_ = 0;
};

void skip_header(Reader& reader) {
  const auto version = reader.take<std::uint32_t>(3, "the header");
  if (version[0] >= 1000 || version[1] >= 1000) reader.fail("is not a darknet .weights file");
  // The count of images seen in training grew to 64 bits in version 0.2.
  reader.take<std::uint32_t>(version[0] * 10 + version[1] >= 2 ? 2 : 1, "the header");
}

void load_layer(Reader& reader, const std::string& where, Layer& layer) {
  const std::size_t filters = layer.output.channels;
  const std::size_t per_filter = filter_size(layer);
  layer.biases = reader.take<float>(filters, "the biases of " + where);
  std::vector<float> norm;
  if (layer.batch_normalize) norm = reader.take<float>(3 * filters, "the batch norm of " + where);
  layer.weights = reader.take<float>(filters * per_filter, "the weights of " + where);

  for (std::size_t filter = 0; filter < filters; ++filter) {
    float scale = 1;
    if (layer.batch_normalize) {
      scale = norm[filter] / std::sqrt(norm[2 * filters + filter] + kVarianceEpsilon);
      layer.biases[filter] -= scale * norm[filters + filter];
    }
    float* weights = &layer.weights[filter * per_filter];
    float total = layer.biases[filter];
    for (std::size_t i = 0; i < per_filter; ++i) total += weights[i] *= scale;
    if (!std::isfinite(total)) {
      reader.fail(where +
                  " has a NaN, an infinity or a negative variance; the file is damaged, or belongs "
                  "to another .cfg");
    }
  }
}

}  // namespace

std::size_t parameter_count(const Layer& layer) {
  if (layer.kind != LayerKind::convolutional) return 0;
  const std::size_t filters = layer.output.channels;
  return filters * (filter_size(layer) + (layer.batch_normalize ? 4 : 1));
}

void load_weights(const std::string& bytes, const std::string& file, Network& network) {
  Reader reader(bytes, file);
  skip_header(reader);
  for (std::size_t i = 0; i < network.layers.size(); ++i) {
    Layer& layer = network.layers[i];
    if (layer.kind != LayerKind::convolutional) continue;
    load_layer(reader,
               "layer " + std::to_string(i) + " (.cfg line " + std::to_string(layer.line) + ")",
               layer);
  }
  if (reader.left() > 0) {
    reader.fail(std::to_string(reader.left()) +
                " bytes are left after the last layer; it belongs to another .cfg");
  }
}

std::string encode_weights(const std::vector<float>& parameters) {
  const std::array<std::uint32_t, 5> header = {0, 2, 0, 0, 0};
  std::string bytes(reinterpret_cast<const char*>(header.data()), sizeof header);
  bytes.append(reinterpret_cast<const char*>(parameters.data()), parameters.size() * sizeof(float));
  return bytes;
}

std::vector<float> seeded_parameters(const Network& network, unsigned seed) {
  Noise noise(seed);
  std::vector<float> parameters;
  for (const Layer& layer : network.layers) {
    if (layer.kind != LayerKind::convolutional) continue;
    const int filters = layer.output.channels;
    noise.append(parameters, filters, -0.1F, 0.1F);
    if (layer.batch_normalize) {
      noise.append(parameters, filters, 1.5F, 2.5F);
      noise.append(parameters, filters, -0.2F, 0.2F);
      noise.append(parameters, filters, 3, 6);
    }
    const float bound = std::sqrt(6.0F / static_cast<float>(filter_size(layer)));
    noise.append(parameters, filters * filter_size(layer), -bound, bound);
  }
  return parameters;
}

}  // namespace minidark
