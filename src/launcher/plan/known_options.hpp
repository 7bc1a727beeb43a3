#pragma once

#include "nvcc/call.hpp"

namespace cuda_debug::launcher {

/// Throws NotUnderstood unless the call compiles one CUDA file to one object, with options that
/// make no step read or write anything but the files that nvcc's plan names.
void require_known_options(const NvccCall& call);

}  // namespace cuda_debug::launcher
