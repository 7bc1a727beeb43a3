#pragma once

#include "setup/json_file.hpp"
#include "support/text.hpp"

namespace cuda_debug {

struct PresetsMerge {
  JsonFile file;             ///< The project's CMakePresets.json, edited and not yet saved.
  std::string next_command;  ///< Configures and builds Debug, under the names that were free.
  Strings notes;
};

/// Adds templates/CMakePresets.json to a project's presets. None of the project's is changed, and
/// no name is used twice, since one duplicate makes CMake refuse them all.
PresetsMerge merge_presets(const fs::path& project);

}  // namespace cuda_debug
