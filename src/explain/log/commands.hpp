#pragma once

#include "explain/log/log.hpp"
#include "project/build.hpp"

namespace cuda_debug {

/// Adds the nvcc commands of a passage to the model. Each one's source is "line N".
void read_nvcc_commands(const Passage& passage, Build& build);

}  // namespace cuda_debug
