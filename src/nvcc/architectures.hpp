// Architectures as a command names them: sm_90a, compute_75.
#pragma once

#include <set>
#include <string>

#include "util/text.hpp"

namespace cuda_debug {

/// 90a for sm_90a.
std::string architecture_id(const std::string& name);

/// 90 for sm_90a; 0 for a name such as native.
int architecture_number(const std::string& name);

/// Machine code first, each kind from the oldest.
Strings in_order(const std::set<std::string>& architectures);

/// Compares the first two numbers of dotted versions.
bool is_older_cuda(const std::string& version, const std::string& than);

struct Obstacle {
  std::string text;  ///< "last in CUDA 11.8"; empty if the table knows of none.
  bool removed = false;
};

/// Why that CUDA version cannot build the architecture, as far as the table knows.
Obstacle obstacle_to(int number, const std::string& toolkit);

/// The numbers in the table that the CUDA version builds, from the oldest.
std::set<int> numbers_built_by(const std::string& toolkit);

}  // namespace cuda_debug
