// Under -G nothing is inlined. With separable compilation each function then gets its registers
// alone, and nvlink refuses one that has more than the launch bounds of a calling kernel allow.
#pragma once

#include "util/files.hpp"

namespace cuda_debug::launcher {

/// The registers that the tightest launch bounds in `code` leave a thread; 0 if none limits them.
int registers_within_bounds(const std::string& code);

/// The same for all CUDA sources and headers below `folders`.
int register_cap_below(const std::vector<fs::path>& folders);

}  // namespace cuda_debug::launcher
