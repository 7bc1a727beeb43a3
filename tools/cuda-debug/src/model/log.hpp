#pragma once

#include <string>
#include <vector>

namespace cuda_debug {

/// A line without its colour codes, prefixes and line ending.
struct LogLine {
  size_t number = 0;
  std::string text;
};

/// The lines of one step of a build, or of one CMake message. No wrapped line spans two.
using Passage = std::vector<LogLine>;

}  // namespace cuda_debug
