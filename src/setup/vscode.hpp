#pragma once

#include "util/files.hpp"
#include "util/text.hpp"

namespace cuda_debug {

/// Merges a build tree's launch entries and tasks into .vscode/ of the workspace's first folder.
/// Returns what to tell the user, a line each.
Strings merge_vscode_entries(const fs::path& build_folder);

}  // namespace cuda_debug
