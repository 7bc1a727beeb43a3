#pragma once

#include <map>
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

}  // namespace cuda_debug
