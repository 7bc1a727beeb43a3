#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "support/files.hpp"

namespace cuda_debug {

/// An element of an MSBuild file. MSBuild ignores letter case in names, so they are lowered.
struct Element {
  std::string name;
  std::string text;
  std::map<std::string, std::string> attributes;
  std::vector<Element> children;
  std::string place;  ///< "file:line"

  std::string attribute(const std::string& key) const {
    const auto found = attributes.find(key);
    return found == attributes.end() ? "" : found->second;
  }
};

/// The <Project> element of a project or a property sheet.
Element read_project_file(const fs::path& path);

/// Finds a path as Windows would: with either slash and in any letter case.
std::optional<fs::path> find_windows_path(const fs::path& folder, const std::string& path);

}  // namespace cuda_debug
