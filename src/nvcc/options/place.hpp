#pragma once

#include <string>

namespace cuda_debug {

/// Where a project sets something. Empty where the input does not say.
struct Place {
  std::string name{};  ///< The file as messages name it.
  size_t line = 0;
  std::string path{};  ///< Absolute; empty for a file that does not outlast the audit.
  std::string page{};  ///< Where Visual Studio's property pages show it.

  bool known() const { return !name.empty(); }

  /// "CMakeLists.txt:12"
  std::string text() const { return line == 0 ? name : name + ":" + std::to_string(line); }
};

}  // namespace cuda_debug
