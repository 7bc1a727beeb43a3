#pragma once

#include "project/build.hpp"
#include "util/files.hpp"

namespace cuda_debug {

/// What linking needs to know of one configuration of a project.
struct ProjectTarget {
  TargetId id;
  std::string output_name;           ///< In lower case, without an ending.
  std::vector<fs::path> references;  ///< The projects whose libraries it links.
};

/// By "configuration|platform", in lower case.
using ProjectTargets = std::map<std::string, ProjectTarget>;

/// Reads each configuration and platform of a Visual Studio project, with its property sheets.
/// `wanted` are the configurations to read if the file itself lists none.
ProjectTargets read_vcxproj(const fs::path& file, const fs::path& solution_folder,
                            const Strings& wanted, Build& build);

}  // namespace cuda_debug
