#pragma once

#include "project/build.hpp"
#include "util/files.hpp"

namespace cuda_debug {

/// Configures Debug and Release side by side in scratch folders and reads both, with what the
/// module says of the project, whether or not the project uses it.
void read_source_folder(const fs::path& folder, const Strings& cmake_arguments, Build& build);

}  // namespace cuda_debug
