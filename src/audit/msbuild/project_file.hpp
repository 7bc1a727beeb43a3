#pragma once

#include <map>
#include <string>
#include <vector>

#include "nvcc/options/place.hpp"
#include "util/files.hpp"

namespace cuda_debug {

/// An element of an MSBuild file. MSBuild ignores letter case in names, so they are lowered.
struct Element {
  std::string name;
  std::string text;
  std::map<std::string, std::string> attributes;
  std::vector<Element> children;
  Place place;

  std::string attribute(const std::string& key) const {
    const auto found = attributes.find(key);
    return found == attributes.end() ? "" : found->second;
  }
};

/// The <Project> element of a project or a property sheet, or the <Solution> of a .slnx.
Element read_project_file(const fs::path& path, std::string_view root = "project");

}  // namespace cuda_debug
