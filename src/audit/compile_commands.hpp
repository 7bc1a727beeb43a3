#pragma once

#include "project/build.hpp"
#include "util/files.hpp"

namespace cuda_debug {

/// The file does not name its configuration. That comes from CMAKE_INTDIR on the commands, else the
/// CMakeCache.txt beside the file, else the file's or its folder's name, else the flags.
void read_compile_commands(const fs::path& file, Build& build);

}  // namespace cuda_debug
