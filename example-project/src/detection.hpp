#pragma once

#include <vector>

#include "backend.hpp"
#include "image.hpp"

namespace minidark {

struct Detection {
  Box box;
  int class_id;
  float score;  // Objectness times the probability of the class.
};

// Intersection over union.
float overlap(const Box& a, const Box& b);

// Every box and class of a yolo layer that scores at least the threshold: by row, column, anchor
// and class.
std::vector<Detection> decode_yolo(const Layer& layer, const std::vector<float>& output,
                                   Shape network_input, float threshold);

// Best first, dropping each box that overlaps a better one of its class.
std::vector<Detection> suppress_non_maxima(std::vector<Detection> candidates);

std::vector<Detection> detect(const Network& network, Backend& backend, const Image& image,
                              float threshold);

}  // namespace minidark
