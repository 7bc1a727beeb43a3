#pragma once

#include "util/files.hpp"

namespace cuda_debug {

/// One CUDA compile, which a focus can give -G or not.
struct FocusUnit {
  std::string target;
  fs::path source;
  fs::path object;  ///< Empty if it is not known.
  std::vector<fs::path> include_folders;
};

}  // namespace cuda_debug
