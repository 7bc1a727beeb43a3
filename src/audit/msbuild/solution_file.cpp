#include "audit/msbuild/solution_file.hpp"

#include "audit/msbuild/project_file.hpp"
#include "util/error.hpp"
#include "util/regex.hpp"

namespace cuda_debug {
namespace {

std::vector<SolutionProject> read_sln(const fs::path& file) {
  static const Regex project(
      R"re(^Project\("[^"]*"\)\s*=\s*"[^"]*"\s*,\s*"([^"]+)"\s*,\s*"([^"]+)")re");
  static const Regex active(R"(^(\{[^}]+\})\.(.+)\.(ActiveCfg|Build\.0)\s*=\s*(.+)$)");
  const std::string text = read_text(file);
  if (!contains(text, "Microsoft Visual Studio Solution File")) {
    throw Error("{} is not a Visual Studio solution", file.string());
  }
  std::vector<SolutionProject> projects;
  std::map<std::string, size_t> by_id;
  for (const std::string& line : split(text, '\n')) {
    if (const Strings listed = project.groups(line); !listed.empty()) {
      by_id[lower(listed[2])] = projects.size();
      projects.emplace_back().path = listed[1];
    } else if (const Strings chosen = active.groups(line); !chosen.empty()) {
      const auto owner = by_id.find(lower(chosen[1]));
      if (owner == by_id.end()) continue;
      projects[owner->second].configurations[chosen[2]] = chosen[4];
      if (chosen[3] != "ActiveCfg") projects[owner->second].built_in.insert(chosen[2]);
    }
  }
  return projects;
}

void collect(const Element& parent, std::string_view name, std::vector<const Element*>& found) {
  for (const Element& child : parent.children) {
    if (child.name == name) {
      found.push_back(&child);
    } else if (child.name != "project") {
      collect(child, name, found);
    }
  }
}

Strings names_of(const Element& solution, std::string_view kind, const Strings& usual) {
  std::vector<const Element*> elements;
  collect(solution, kind, elements);
  Strings names;
  for (const Element* element : elements) {
    if (!element->attribute("name").empty()) names.push_back(element->attribute("name"));
  }
  return names.empty() ? usual : names;
}

/// Follows a project's rules of one kind, such as <BuildType Solution="Debug|*"
/// Project="Release"/>.
std::string mapped(const Element& project, std::string_view kind, const std::string& configuration,
                   const std::string& platform, std::string result) {
  for (const Element& rule : project.children) {
    Strings pattern = split(lower(rule.attribute("solution")), '|');
    pattern.resize(2, "*");
    if (rule.name == kind && is_one_of(pattern[0], {"*", lower(configuration)}) &&
        is_one_of(pattern[1], {"*", lower(platform)})) {
      result = rule.attribute("project");
    }
  }
  return result;
}

std::vector<SolutionProject> read_slnx(const fs::path& file) {
  const Element solution = read_project_file(file, "solution");
  const Strings configurations = names_of(solution, "buildtype", {"Debug", "Release"});
  const Strings platforms = names_of(solution, "platform", {"x64"});
  std::vector<const Element*> elements;
  collect(solution, "project", elements);
  std::vector<SolutionProject> projects;
  for (const Element* element : elements) {
    SolutionProject& project = projects.emplace_back();
    project.path = element->attribute("path");
    for (const std::string& name : configurations) {
      for (const std::string& platform : platforms) {
        const std::string usual = lower(platform) == "x86" ? "Win32" : platform;
        const std::string entry = fmt::format("{}|{}", name, platform);
        if (lower(mapped(*element, "build", name, platform, "")) != "false") {
          project.built_in.insert(entry);
        }
        project.configurations[entry] =
            fmt::format("{}|{}", mapped(*element, "buildtype", name, platform, name),
                        mapped(*element, "platform", name, platform, usual));
      }
    }
  }
  return projects;
}

}  // namespace

bool is_solution(const fs::path& path) {
  return is_one_of(lower(path.extension().string()), {".sln", ".slnx"});
}

std::vector<SolutionProject> read_solution_file(const fs::path& file) {
  return lower(file.extension().string()) == ".slnx" ? read_slnx(file) : read_sln(file);
}

}  // namespace cuda_debug
