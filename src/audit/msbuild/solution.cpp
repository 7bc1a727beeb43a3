#include "audit/msbuild/solution.hpp"

#include "audit/msbuild/vcxproj.hpp"
#include "util/error.hpp"

namespace cuda_debug {
namespace {

/// The projects in one configuration of the solution, by path.
using Members = std::map<fs::path, ProjectTarget>;

bool names_library(const Target& target, const std::string& output_name) {
  return std::any_of(target.dependencies.begin(), target.dependencies.end(), [&](const auto& each) {
    return each.kind == Dependency::Kind::kLibrary &&
           lower(file_name(each.name)) == output_name + ".lib";
  });
}

/// On Windows a path can keep the letter case in which it was written.
bool refers_to(const ProjectTarget& user, const fs::path& project) {
  return std::any_of(user.references.begin(), user.references.end(), [&](const fs::path& other) {
    return lower(other.generic_string()) == lower(project.generic_string());
  });
}

/// A static library's own references are linked with it.
void link_libraries(const ProjectTarget& user, const Members& members, const Build& build,
                    std::set<TargetId>& linked) {
  for (const auto& [path, library] : members) {
    if (lower(build.targets.at(library.id).output) != "staticlibrary") continue;
    const bool is_used =
        refers_to(user, path) || names_library(build.targets.at(user.id), library.output_name);
    if (is_used && linked.insert(library.id).second)
      link_libraries(library, members, build, linked);
  }
}

void read_solution(const fs::path& file, Build& build) {
  const fs::path folder = fs::canonical(file).parent_path();
  std::map<std::string, Members> configurations;
  std::vector<std::pair<std::string, ProjectTarget>> built;
  Strings missing;
  bool has_project = false;
  for (const SolutionProject& project : read_solution_file(file)) {
    if (!is_vcxproj(project.path)) continue;
    const auto path = find_windows_path(folder, project.path);
    if (!path) {
      missing.push_back(project.path);
      continue;
    }
    has_project = true;
    Strings wanted;
    for (const auto& chosen : project.configurations) add_once(wanted, chosen.second);
    const ProjectTargets targets = read_vcxproj(*path, folder, wanted, build);
    for (const auto& [name, chosen] : project.configurations) {
      const auto target = targets.find(lower(chosen));
      if (target == targets.end()) continue;
      configurations[name][fs::canonical(*path)] = target->second;
      if (project.built_in.count(name) != 0) built.emplace_back(name, target->second);
    }
  }
  const std::string absent =
      missing.empty() ? "" : fmt::format(" Not found: {}.", shorten(join(missing, ", "), 400));
  if (!has_project) throw Error("{} has no .vcxproj project to audit.{}", file.string(), absent);
  if (!missing.empty()) {
    add_once(build.notes, fmt::format("{} was read in part.{}", file.filename().string(), absent));
  }

  for (const auto& [configuration, user] : built) {
    std::set<TargetId> linked;
    link_libraries(user, configurations.at(configuration), build, linked);
    linked.erase(user.id);
    build.targets.at(user.id).linked.merge(linked);
  }
}

}  // namespace

bool is_vcxproj(const fs::path& path) { return lower(path.extension().string()) == ".vcxproj"; }

std::vector<fs::path> visual_studio_files_in(const fs::path& folder) {
  std::vector<fs::path> solutions;
  std::vector<fs::path> projects;
  for (const fs::path& entry : list_folder(folder)) {
    if (is_solution(entry) && is_file(entry)) solutions.push_back(entry);
    if (is_vcxproj(entry) && is_file(entry)) projects.push_back(entry);
  }
  return solutions.empty() ? projects : solutions;
}

void read_visual_studio(const fs::path& path, Build& build) {
  for (const fs::path& file : is_folder(path) ? visual_studio_files_in(path) : std::vector{path}) {
    if (is_solution(file)) {
      read_solution(file, build);
    } else {
      read_vcxproj(file, {}, {}, build);
    }
  }
}

}  // namespace cuda_debug
