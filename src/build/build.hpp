#pragma once

#include "report/finding.hpp"

namespace cuda_debug {

struct BuildRequest {
  Strings command;
  Strings focus;
  std::string architectures;
  bool output_to_errors = false;  ///< Keeps standard output for the report alone.
};

/// Runs the command with the launcher in front of each nvcc call.
Report run_debug_build(const BuildRequest& request);

}  // namespace cuda_debug
