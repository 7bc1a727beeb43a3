#pragma once

#include "model/build.hpp"
#include "model/log.hpp"

namespace cuda_debug {

/// Adds the nvcc commands of a passage to the model. Each one's source is "line N".
void read_nvcc_commands(const Passage& passage, Build& build);

}  // namespace cuda_debug
