#pragma once

#include <map>
#include <string>

#include "util/text.hpp"

namespace cuda_debug {

/// What cmake/CudaDebug/data says of macros and architectures. The module reads the same files.
struct Facts {
  struct ToolkitRange {
    std::string first;
    std::string last;  ///< Empty while the newest CUDA still builds the architecture.
  };

  Strings feature_macros;
  Strings abi_macros;
  Strings host_only_macros;
  std::string lines_marker;
  std::string none_marker;
  std::string native_only_marker;

  std::map<std::string, ToolkitRange> architectures;
};

const Facts& facts();

}  // namespace cuda_debug
