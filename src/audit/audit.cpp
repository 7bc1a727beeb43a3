#include "audit/audit.hpp"
#include "audit/cmake/build_tree.hpp"
#include "audit/input.hpp"
#include "util/error.hpp"

namespace cuda_debug {

Report run_audit(const Strings& paths, const Strings& cmake_arguments,
                 const AuditSettings& settings, const Progress& progress) {
  std::vector<Input> inputs;
  std::set<fs::path> seen;
  bool configures = false;
  for (const std::string& path : paths) {
    const Input input = identify_input(path);
    if (seen.insert(fs::canonical(input.path)).second) inputs.push_back(input);
    configures = configures || input.kind == InputKind::kSourceFolder;
  }
  if (!cmake_arguments.empty() && !configures) {
    throw Error(
        "the arguments after -- are for configuring a source folder, and none was given. A "
        "folder with a CMakeCache.txt counts as a build tree; name its CMakeLists.txt instead.");
  }

  Build build;
  for (const Input& input : inputs) {
    if (input.kind == InputKind::kSourceFolder) {
      progress(fmt::format("Configuring {} as Debug and as Release...", input.path.string()));
    }
    if (input.kind == InputKind::kBuildTree && settings.needs_lines)
      describe_build_tree(input.path);
    read_input(input, cmake_arguments, build);
  }
  Report report = audit(build, settings);
  const auto is_compile = [](const Compile& each) {
    return each.language != Language::kConfiguredHeader;
  };
  if (report.findings.empty() &&
      std::none_of(build.compiles.begin(), build.compiles.end(), is_compile)) {
    report.notes.insert(
        report.notes.begin(),
        fmt::format(
            "no compile was found in {}, so nothing was checked. If an option turns the CUDA "
            "code on, pass it after --, as in `-- -DWITH_GPU=ON`, or name a configured build "
            "folder.",
            join(paths, ", ")));
    throw Error("{}", join(report.notes, "\n"));
  }
  return report;
}

}  // namespace cuda_debug
