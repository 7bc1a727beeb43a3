// The reference that the GPU back ends are tested against. It shares no arithmetic with them.
#include <algorithm>
#include <chrono>
#include <cmath>
#include <limits>

#include "backend.hpp"

namespace minidark {
namespace {

float activate(float x, Activation activation) {
  if (activation == Activation::leaky) return x > 0 ? x : kLeakySlope * x;
  if (activation == Activation::logistic) return 1 / (1 + std::exp(-x));
  return x;
}

// The input cells along one axis that a window covers at an output position.
struct Span {
  int origin;  // Of the window; negative in the padding.
  int begin;
  int end;
};

Span covered(Window window, int position, int length) {
  const int origin = position * window.stride - window.padding;
  return {origin, std::max(origin, 0), std::min(origin + window.size, length)};
}

// Fills the output in order with cell(channel, row, column).
template <class Cell>
void fill(Shape shape, float* output, Cell cell) {
  for (int channel = 0; channel < shape.channels; ++channel) {
    for (int y = 0; y < shape.height; ++y) {
      for (int x = 0; x < shape.width; ++x) *output++ = cell(channel, y, x);
    }
  }
}

void convolve(const Layer& layer, const float* input, float* output) {
  const Shape in = layer.input;
  const int size = layer.window.size;
  const float* weights = layer.weights.data();
  fill(layer.output, output, [&](int filter, int y, int x) {
    const Span rows = covered(layer.window, y, in.height);
    const Span columns = covered(layer.window, x, in.width);
    float sum = layer.biases[filter];
    for (int channel = 0; channel < in.channels; ++channel) {
      for (int row = rows.begin; row < rows.end; ++row) {
        const int cells = (channel * in.height + row) * in.width;
        const int taps = ((filter * in.channels + channel) * size + row - rows.origin) * size;
        for (int column = columns.begin; column < columns.end; ++column) {
          sum += input[cells + column] * weights[taps + column - columns.origin];
        }
      }
    }
    return activate(sum, layer.activation);
  });
}

void maxpool(const Layer& layer, const float* input, float* output) {
  const Shape in = layer.input;
  fill(layer.output, output, [&](int channel, int y, int x) {
    const Span rows = covered(layer.window, y, in.height);
    const Span columns = covered(layer.window, x, in.width);
    float best = std::numeric_limits<float>::lowest();
    for (int row = rows.begin; row < rows.end; ++row) {
      for (int column = columns.begin; column < columns.end; ++column) {
        best = std::max(best, input[(channel * in.height + row) * in.width + column]);
      }
    }
    return best;
  });
}

void upsample(const Layer& layer, const float* input, float* output) {
  const Shape in = layer.input;
  const int stride = layer.window.stride;
  fill(layer.output, output, [&](int channel, int y, int x) {
    return input[(channel * in.height + y / stride) * in.width + x / stride];
  });
}

void shortcut(const Layer& layer, const float* input, const float* other, float* output) {
  for (int i = 0; i < elements(layer.output); ++i) {
    output[i] = activate(input[i] + other[i], layer.activation);
  }
}

void yolo(const Layer& layer, const float* input, float* output) {
  fill(layer.output, output, [&](int channel, int /*y*/, int /*x*/) {
    const int field = channel % (kFirstClass + layer.classes);
    const bool is_size = field == kBoxWidth || field == kBoxHeight;
    return activate(*input++, is_size ? Activation::linear : Activation::logistic);
  });
}

class CpuBackend : public Backend {
 public:
  explicit CpuBackend(const Network& network) : network_(network) {
    tensors_.emplace_back();
    for (const Layer& layer : network.layers) tensors_.emplace_back(elements(layer.output));
  }

  double forward(const std::vector<float>& input) override {
    tensors_[0] = input;
    const auto start = std::chrono::steady_clock::now();
    for (std::size_t i = 0; i < network_.layers.size(); ++i) {
      run(network_.layers[i], tensors_[i + 1].data());
    }
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
        .count();
  }

  std::vector<float> output(int layer) const override { return tensor(layer); }

 private:
  const std::vector<float>& tensor(int layer) const { return tensors_.at(layer - kNetworkInput); }

  void run(const Layer& layer, float* output) const {
    const float* input = tensor(layer.sources[0]).data();
    switch (layer.kind) {
      case LayerKind::convolutional:
        return convolve(layer, input, output);
      case LayerKind::maxpool:
        return maxpool(layer, input, output);
      case LayerKind::upsample:
        return upsample(layer, input, output);
      case LayerKind::shortcut:
        return shortcut(layer, input, tensor(layer.sources[1]).data(), output);
      case LayerKind::yolo:
        return yolo(layer, input, output);
      case LayerKind::route:
        for (const int source : layer.sources) {
          output = std::copy(tensor(source).begin(), tensor(source).end(), output);
        }
    }
  }

  const Network& network_;
  std::vector<std::vector<float>> tensors_;  // The input, then each layer's output.
};

}  // namespace

std::unique_ptr<Backend> make_cpu_backend(const Network& network) {
  return std::make_unique<CpuBackend>(network);
}

}  // namespace minidark
