#include "rules/wording.hpp"

namespace cuda_debug {

Finding make_finding(std::string rule, Severity severity, std::string message, const Fixes& fixes,
                     const Build& build, const Compile& compile) {
  const bool cmake = build.configurations[compile.configuration].system == BuildSystem::kCMake;
  Finding finding;
  finding.rule = std::move(rule);
  finding.severity = severity;
  finding.message = std::move(message);
  finding.fix = cmake || fixes.visual_studio.empty() ? fixes.cmake : fixes.visual_studio;
  if (cmake) finding.module_fix = fixes.module;
  return finding;
}

std::string describe_sides(const Sides& sides) {
  Strings values;
  for (const auto& side : sides) add_once(values, side.second);
  for (std::string& value : values) {
    Strings holders;
    for (const auto& side : sides) {
      if (side.second == value) add_once(holders, side.first);
    }
    value += " in " + join(holders, ", ");
  }
  return join(values, "; ");
}

std::string describe_macro(const Options& options, const std::string& name) {
  const auto macro = options.macros.find(name);
  if (macro == options.macros.end()) return "not defined";
  const std::string& value = macro->second.value;
  if (value == "1") return "defined";
  return value.empty() ? "defined as nothing" : "defined as " + shorten(value, 100);
}

}  // namespace cuda_debug
