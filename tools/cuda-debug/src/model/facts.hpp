#pragma once

#include <map>
#include <set>
#include <string>

#include "support/text.hpp"

namespace cuda_debug {

/// What cmake/CudaDebug/data says. The module reads the same files.
struct Facts {
  struct ToolkitRange {
    std::string first;
    std::string last;  ///< Empty while the newest CUDA still builds the architecture.
  };

  std::map<std::string, std::string> nvcc_short_names;
  std::set<std::string> nvcc_options_with_value;  ///< By short name.
  std::set<std::string> other_options_with_value;
  Strings options_with_attached_value;
  std::map<std::string, std::string> draft_standards;  ///< 1z is 17.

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
