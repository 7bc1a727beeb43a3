#pragma once

#include "project/build.hpp"
#include "util/files.hpp"

namespace cuda_debug {

enum class InputKind { kSourceFolder, kBuildTree, kCompileCommands, kVisualStudio };

struct Input {
  InputKind kind;
  fs::path path;
};

/// Tells what a path given to `audit` is; an Error if it is nothing that can be audited.
Input identify_input(const fs::path& path);

void read_input(const Input& input, const Strings& cmake_arguments, Build& build);

}  // namespace cuda_debug
