#pragma once

#include "model/build.hpp"
#include "support/files.hpp"

namespace cuda_debug {

/// Configures Debug and Release side by side in scratch folders and reads both.
void read_source_folder(const fs::path& folder, const Strings& cmake_arguments, Build& build);

}  // namespace cuda_debug
