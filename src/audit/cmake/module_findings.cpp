#include "audit/cmake/module_findings.hpp"

#include "util/json.hpp"

namespace cuda_debug {

Place top_list_file(const fs::path& source_folder) {
  return {"CMakeLists.txt", 0, (source_folder / "CMakeLists.txt").generic_string()};
}

std::optional<std::vector<ModuleFinding>> read_module_findings(const fs::path& build_folder,
                                                               const fs::path& source_folder) {
  const fs::path file = build_folder / "cuda-debug-findings.json";
  if (!is_file(file)) return std::nullopt;
  const Json document = read_json(file);
  std::vector<ModuleFinding> findings;
  for (const Json& entry : member(document, "findings")) {
    const std::string severity = text_member(entry, "severity");
    ModuleFinding finding{text_member(entry, "id"),
                          severity == "error",
                          text_member(entry, "message"),
                          text_member(entry, "fix"),
                          false,
                          top_list_file(source_folder),
                          severity == "fixed"};
    if (finding.is_fixed) {
      finding.what = "The project has a fault that the module fixes: " + finding.what + ".";
      finding.fix = "Make that change in the project, or run `cuda-debug init`.";
    }
    if (!finding.id.empty()) findings.push_back(std::move(finding));
  }
  return findings;
}

}  // namespace cuda_debug
