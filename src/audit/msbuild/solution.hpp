#pragma once

#include "audit/msbuild/solution_file.hpp"
#include "project/build.hpp"

namespace cuda_debug {

bool is_vcxproj(const fs::path& path);

/// The solutions in a folder or, if it has none, the projects.
std::vector<fs::path> visual_studio_files_in(const fs::path& folder);

/// Reads a project, a solution with its C++ projects and their links, or a folder of either.
void read_visual_studio(const fs::path& path, Build& build);

}  // namespace cuda_debug
