// darknet's .weights format: a header, then for each convolutional layer its biases, with batch
// normalisation its scales, means and variances, and its weights. All little-endian.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "network.hpp"

namespace minidark {

// How many floats a .weights file holds for this layer.
std::size_t parameter_count(const Layer& layer);

// Fills the layers from the bytes of a .weights file; `file` is only for messages.
void load_weights(const std::string& bytes, const std::string& file, Network& network);

// The bytes of a .weights file that holds these floats.
std::string encode_weights(const std::vector<float>& parameters);

// Random parameters that keep every layer's output near 1. The same on every platform.
std::vector<float> seeded_parameters(const Network& network, unsigned seed);

}  // namespace minidark
