#pragma once

#include "project/build.hpp"
#include "util/files.hpp"

namespace cuda_debug {

/// Unless the tree has a reply of CMake's file API, adds a query and runs CMake there.
void describe_build_tree(const fs::path& folder);

/// Reads the tree's file API reply or else its compile_commands.json. With neither, it asks for the
/// reply and runs CMake there once.
void read_build_tree(const fs::path& folder, Build& build);

}  // namespace cuda_debug
