#pragma once

#include <map>
#include <set>

#include "util/files.hpp"
#include "util/text.hpp"

namespace cuda_debug {

struct SolutionProject {
  std::string path;  ///< As written.

  /// For each "configuration|platform" of the solution, the one that the project is built in.
  std::map<std::string, std::string> configurations;

  /// Those of the solution in which its Build box is ticked.
  std::set<std::string> built_in;
};

bool is_solution(const fs::path& path);

/// The projects of a .sln or a .slnx, of any language.
std::vector<SolutionProject> read_solution_file(const fs::path& file);

}  // namespace cuda_debug
