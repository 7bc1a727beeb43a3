#pragma once

#include <string>
#include <vector>

#include "backend.hpp"

namespace minidark {

// A network with seeded weights, its files' bytes, and a seeded input.
struct Sample {
  explicit Sample(std::string text);

  std::string cfg;
  std::string weights;
  Network network;
  std::vector<float> input;
};

// networks/tiny.cfg with a smaller input, which keeps an unoptimised CPU quick.
std::string tiny_cfg();

// Every kind of layer, with sizes that are not square and that fill no block of threads exactly.
std::string every_layer_cfg();

// The largest difference, over the largest expected magnitude. Infinite for a NaN or another size.
double relative_error(const std::vector<float>& actual, const std::vector<float>& expected);

// A line for each layer on which a GPU back end is too far from the CPU. Prints the worst error.
std::string disagreements(const BackendType& type, const Sample& sample, const Backend& cpu);

std::unique_ptr<Backend> run_on_cpu(const Sample& sample);
std::vector<std::string> gpu_backend_names();

}  // namespace minidark
