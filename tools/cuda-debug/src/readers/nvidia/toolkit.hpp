#pragma once

#include "support/files.hpp"

namespace cuda_debug {

/// One of NVIDIA's programs, from PATH or else from a toolkit in one of the usual places. If it is
/// missing, the Error names the conda package `package`.
fs::path find_nvidia_tool(const std::string& name, const std::string& package);

/// An Error unless this machine has a GPU and its driver.
void require_gpu();

}  // namespace cuda_debug
