#include "project/build.hpp"

#include <tuple>

namespace cuda_debug {

std::string language_name(Language language) {
  switch (language) {
    case Language::kC:
      return "C";
    case Language::kCxx:
      return "C++";
    case Language::kCuda:
      return "CUDA";
    case Language::kConfiguredHeader:
      break;
  }
  return "configured header";
}

std::optional<Language> language_of_file(std::string_view path) {
  const std::string ending = lower(path.substr(std::min(path.rfind('.'), path.size())));
  if (ending == ".cu") return Language::kCuda;
  if (ending == ".c") return Language::kC;
  if (is_one_of(ending, {".cpp", ".cc", ".cxx", ".c++", ".cppm", ".ixx"})) return Language::kCxx;
  return std::nullopt;
}

size_t Build::add(const Configuration& configuration) {
  const auto key = [](const Configuration& c) {
    return std::tie(c.name, c.platform, c.project, c.origin);
  };
  for (size_t i = 0; i < configurations.size(); ++i) {
    if (key(configurations[i]) == key(configuration)) return i;
  }
  configurations.push_back(configuration);
  return configurations.size() - 1;
}

std::string Build::label(size_t configuration) const {
  const Configuration& own = configurations[configuration];
  std::string text = own.name.empty() ? "(no build type)" : own.name;
  if (!own.platform.empty()) text += "|" + own.platform;
  const auto namesakes =
      std::count_if(configurations.begin(), configurations.end(), [&](const Configuration& c) {
        return c.name == own.name && c.platform == own.platform && c.project == own.project;
      });
  return namesakes > 1 ? text + " (" + own.origin + ")" : text;
}

}  // namespace cuda_debug
