#pragma once

#include "project/cmake/tree.hpp"
#include "util/json.hpp"

namespace cuda_debug {

/// Asks the next run of CMake in this folder to describe the build.
void request_code_model(const fs::path& build_folder);

bool has_code_model(const fs::path& build_folder);

/// The names of the configurations that the reply describes.
Strings code_model_configurations(const fs::path& build_folder);

/// Visits the reply's description of each target of that configuration.
void for_each_target(const fs::path& build_folder, const std::string& configuration,
                     const std::function<void(const Json&)>& visit);

/// Adds the compiles and configured headers of the reply's configuration `name`.
void read_code_model(const CMakeTree& tree, const std::string& name, size_t configuration,
                     Build& build);

}  // namespace cuda_debug
