// nvcc's "Filter Dependencies", which is no program that could be run.
#pragma once

#include "util/text.hpp"

namespace cuda_debug::launcher {

struct DependencyRule {
  std::string target;
  bool system_headers = true;  ///< -MD rather than -MMD.
  bool phony_targets = false;  ///< -MP.
};

/// From the line markers of the preprocessed files. Throws NotUnderstood.
std::string dependency_text(const DependencyRule& rule, const Strings& preprocessed);

}  // namespace cuda_debug::launcher
