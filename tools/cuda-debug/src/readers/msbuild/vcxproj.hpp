#pragma once

#include "model/build.hpp"
#include "support/files.hpp"

namespace cuda_debug {

/// Reads each configuration and platform of a Visual Studio project, with its property sheets.
void read_vcxproj(const fs::path& file, Build& build);

}  // namespace cuda_debug
