// Faults that one nvcc command shows by itself. `audit` and `explain` both look for them.
#pragma once

#include "project/collector.hpp"

namespace cuda_debug {

void check_nvcc_commands(const Build& build, Collector& collector);

}  // namespace cuda_debug
