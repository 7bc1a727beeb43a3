#include "support.hpp"

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <utility>

#include "files.hpp"
#include "noise.hpp"
#include "weights.hpp"

namespace minidark {

Sample::Sample(std::string text) : cfg(std::move(text)), network(parse_network(cfg, "sample.cfg")) {
  weights = encode_weights(seeded_parameters(network, 7));
  load_weights(weights, "sample.weights", network);
  Noise(11).append(input, elements(network.input), 0, 1);
}

std::string tiny_cfg() {
  std::string cfg = read_file(MINIDARK_SOURCE_DIR "/networks/tiny.cfg");
  cfg.replace(cfg.find("416"), 3, "96");
  return cfg.replace(cfg.find("416"), 3, "64");
}

std::string every_layer_cfg() {
  return R"([net]
width=44
height=28
channels=3
[convolutional]
batch_normalize=1
filters=8
size=3
stride=2
pad=1
activation=leaky
[convolutional]
filters=8
size=5
pad=1
activation=linear
[shortcut]
from=-2
activation=linear
[maxpool]
size=2
stride=2
[maxpool]
size=3
stride=1
[upsample]
stride=2
[route]
layers=-1,0
[convolutional]
filters=14
size=1
activation=linear
[yolo]
mask=1,2
anchors=4,5, 9,7, 12,20
classes=2
num=3
)";
}

double relative_error(const std::vector<float>& actual, const std::vector<float>& expected) {
  if (actual.size() != expected.size()) return HUGE_VAL;
  double difference = 0;
  double magnitude = 0;
  for (std::size_t i = 0; i < actual.size(); ++i) {
    if (!std::isfinite(actual[i] - expected[i])) return HUGE_VAL;
    difference = std::max<double>(difference, std::abs(actual[i] - expected[i]));
    magnitude = std::max<double>(magnitude, std::abs(expected[i]));
  }
  return magnitude > 0 ? difference / magnitude : HUGE_VAL;  // All zeros would prove nothing.
}

std::string disagreements(const BackendType& type, const Sample& sample, const Backend& cpu) {
  const double tolerance = std::string(type.name) == "cudnn-half" ? 1e-2 : 1e-3;
  const auto gpu = type.make(sample.network);
  gpu->forward(sample.input);
  std::string report;
  double worst = 0;
  int index = 0;
  for (const Layer& layer : sample.network.layers) {
    const double error = relative_error(gpu->output(index), cpu.output(index));
    if (error > tolerance) {
      report += "layer " + std::to_string(index) + " " + name_of(layer.kind) + ": " +
                std::to_string(error) + "\n";
    }
    worst = std::max(worst, error);
    ++index;
  }
  std::printf("%s: worst relative error %.2g over %d layers\n", type.name, worst, index);
  return report;
}

std::unique_ptr<Backend> run_on_cpu(const Sample& sample) {
  auto cpu = make_cpu_backend(sample.network);
  cpu->forward(sample.input);
  return cpu;
}

std::vector<std::string> gpu_backend_names() {
  std::vector<std::string> names;
  for (const BackendType& type : backend_types()) {
    if (type.needs_gpu) names.emplace_back(type.name);
  }
  return names;
}

}  // namespace minidark
