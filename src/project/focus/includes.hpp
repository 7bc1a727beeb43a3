#pragma once

#include <map>

#include "nvcc/source_code.hpp"
#include "project/focus/units.hpp"

namespace cuda_debug {

/// Follows #include lines, and reads each file once.
class IncludeGraph {
 public:
  /// The unit's source and each header that it may include, by their real paths.
  const std::set<fs::path>& files_of(const FocusUnit& unit);

  const Outline& outline(const fs::path& file);

 private:
  const fs::path& real_file(const fs::path& path);

  std::map<const FocusUnit*, std::set<fs::path>> files_;
  std::map<fs::path, Outline> outlines_;
  std::map<std::string, fs::path> real_files_;  ///< Empty where there is no such file.
};

}  // namespace cuda_debug
