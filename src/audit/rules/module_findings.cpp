// What the module says of the project, so that the audit knows all that the module knows.
#include "audit/rules/rules.hpp"

namespace cuda_debug {
namespace {

struct Counterpart {
  const char* rule;
  bool audit_decides;  ///< The audit sees all of these in the commands, and heeds --allow.
};

/// The audit's own rule for the same fault.
const Counterpart* counterpart_of(const std::string& id) {
  static const std::map<std::string, Counterpart> counterparts = {
      {"abi-macro-conflict", {"macro-differs-between-languages", true}},
      {"abi-macro-cuda-only", {"macro-differs-between-languages", true}},
      {"definition-drift", {"macro-differs", true}},
      {"host-compiler-differs", {"host-compiler-differs-between-languages", true}},
      {"msvc-runtime", {"msvc-runtime-mixed", false}},
      {"unreadable-expression", {"device-debug-conflict", true}},
      {"unsupported-architecture", {"architecture-unsupported", false}}};
  const auto found = counterparts.find(id);
  return found == counterparts.end() ? nullptr : &found->second;
}

Finding finding_from(const ModuleFinding& message, std::string rule) {
  Finding finding;
  finding.rule = std::move(rule);
  finding.severity = message.is_error ? Severity::kError : Severity::kWarning;
  finding.message = message.what;
  finding.fix = message.fix;
  if (!message.project_has_module && contains(message.fix, "CudaDebug_")) {
    finding.fix += " The CudaDebug_ settings need the module, which `cuda-debug init` sets up.";
  }
  finding.set_in = message.place.path;
  return finding;
}

}  // namespace

void add_module_findings(const Build& build, std::vector<Finding>& findings) {
  std::set<std::string> own_rules;
  for (const Finding& finding : findings) own_rules.insert(finding.rule);
  std::set<std::string> told;
  for (const ModuleFinding& message : build.module_findings) {
    const Counterpart* same = counterpart_of(message.id);
    const bool is_judged = same != nullptr && (own_rules.count(same->rule) != 0 ||
                                               (same->audit_decides && !message.is_error));
    const std::string either = replace_all(replace_all(message.what, "Release", ""), "Debug", "");
    if (is_judged || !told.insert(message.id + either).second) continue;
    findings.push_back(finding_from(message, same == nullptr ? message.id : same->rule));
  }
}

}  // namespace cuda_debug
