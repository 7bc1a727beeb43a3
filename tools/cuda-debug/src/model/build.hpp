// The one model: every reader fills it, and the audit's rules see nothing else.
#pragma once

#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "model/options.hpp"

namespace cuda_debug {

enum class Language {
  kC,
  kCxx,
  kCuda,
  kConfiguredHeader,  ///< Written by the configure step; its options are its #define lines.
};

std::string language_name(Language language);

/// By the file's ending; nothing for assembly, resources and the like.
std::optional<Language> language_of_file(std::string_view path);

/// Where the fixes that findings offer must be made.
enum class BuildSystem { kCMake, kMsBuild };

struct Configuration {
  std::string name;
  std::string platform;
  std::string project;  ///< Only configurations of one project and platform are compared.
  std::string origin;   ///< The input it came from, to tell two of one name apart.
  BuildSystem system = BuildSystem::kCMake;

  bool is_debug() const;
  bool is_release() const;
};

struct Compile {
  size_t configuration = 0;
  std::string target;
  std::string source;
  Language language = Language::kCxx;
  std::shared_ptr<const Options> options;
};

struct Build {
  std::vector<Configuration> configurations;
  std::vector<Compile> compiles;

  /// For each target whose links are known, the libraries whose objects it takes in.
  std::map<std::string, std::set<std::string>> linked_targets;

  /// Macros that the project itself lists as features.
  std::set<std::string> feature_macros;

  /// What could not be read or had to be assumed.
  Strings notes;

  /// The index of this configuration, which is added if it is new.
  size_t add(const Configuration& configuration);

  /// "Debug", "Debug|x64" or, where names clash, "Debug (build/a)".
  std::string label(size_t configuration) const;
};

}  // namespace cuda_debug
