// A detector that needs no training: its weights are worked out to find squares, rings and crosses
// of one size, in any bright colour, on an unevenly lit and noisy background.
#pragma once

#include <string>
#include <vector>

#include "detection.hpp"

namespace minidark {

std::string demo_cfg();
std::vector<float> demo_parameters();
std::vector<std::string> demo_class_names();

struct Scene {
  Image picture;
  std::vector<Detection> shapes;  // What was drawn.
};

// The seed chooses the shapes, their places and their colours.
Scene demo_scene(unsigned seed);

// Whether each drawn shape was found, in its place and class, and nothing else was.
bool found_exactly(const Scene& scene, const std::vector<Detection>& detections);

}  // namespace minidark
