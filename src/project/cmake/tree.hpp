#pragma once

#include <map>

#include "project/build.hpp"
#include "util/files.hpp"

namespace cuda_debug {

/// What a build tree's cache and compiler files say. Empty for a folder that is no build tree.
class CMakeTree {
 public:
  explicit CMakeTree(const fs::path& folder);

  static bool is_at(const fs::path& folder) { return is_file(folder / "CMakeCache.txt"); }
  static bool uses_module(const fs::path& folder);

  const fs::path& folder() const { return folder_; }

  /// A cache entry or a variable of compiler detection; "" if there is none.
  std::string variable(const std::string& name) const;

  std::string compiler(Language language) const;

  /// Writes the tree's own folder as <build>, so that paths from two trees can be compared.
  std::string portable(const std::string& text) const;

  /// Makes the options comparable with another tree's, and fills in the host compiler, which CMake
  /// need not put on the command.
  void complete(Options& options, const std::string& compiler) const;

  /// Adds the macros that the project lists in CudaDebug_MATCH_DEFINITIONS.
  void add_feature_macros(Build& build) const;

 private:
  void read_cache();
  void read_compiler_files();
  const std::string& resolved(const std::string& compiler) const;

  fs::path folder_;
  std::string configured_at_;
  std::map<std::string, std::string> variables_;
  mutable std::map<std::string, std::string> resolved_compilers_;
};

}  // namespace cuda_debug
