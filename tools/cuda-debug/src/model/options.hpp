#pragma once

#include <map>
#include <set>
#include <string>

#include "support/text.hpp"

namespace cuda_debug {

struct Macro {
  std::string value;
  std::string origin;  ///< "file:line", where the reader knows it.

  bool operator==(const Macro& other) const {
    return value == other.value && origin == other.origin;
  }
};

using Macros = std::map<std::string, Macro>;

/// Whose grammar a command follows.
enum class Dialect { kGnu, kMsvc, kNvcc, kClangCuda };

/// What a command comes to once the compiler has read all of it, however it was spelled.
struct Options {
  Dialect dialect = Dialect::kGnu;
  Macros macros;
  std::set<std::string> architectures;  ///< sm_75 is machine code, compute_75 is PTX.
  std::set<std::string> fast_math;      ///< The options that loosen floating point.
  std::string standard;
  std::string host_compiler;
  std::string nvcc;               ///< Its path, where the input gives one.
  std::string host_optimisation;  ///< The option in force; empty where the host is not optimised.
  std::string msvc_runtime;       ///< /MD, /MDd, /MT or /MTd.
  bool device_debug = false;      ///< -G, or Clang's equivalent.

  std::set<std::string> at_odds_with_device_debug;  ///< Whether or not -G is there.
  Strings split_definitions;                        ///< -D values that nvcc cuts at a comma.
  Strings host_flags_as_files;                      ///< /flags that nvcc takes for input files.
  Strings forced_includes;

  bool defines(const std::string& macro) const { return macros.count(macro) != 0; }

  bool operator==(const Options& other) const;
};

/// `arguments` is the command without the compiler, with response files already expanded.
Options parse_options(Dialect dialect, const Strings& arguments);

}  // namespace cuda_debug
