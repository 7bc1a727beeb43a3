#include "project/collector.hpp"

namespace cuda_debug {

void Collector::add(const std::string& cause, const Compile& compile,
                    const std::function<Finding()>& describe) {
  const auto [entry, is_new] = group_of_cause_.try_emplace(cause, groups_.size());
  if (is_new) groups_.push_back({describe(), {}, {}, {}});
  Group& group = groups_[entry->second];
  group.configurations.insert(compile.configuration);
  if (!compile.target.empty()) group.targets.insert(compile.target);
  group.files.insert(compile.source);
}

void Collector::add_evidence(const std::string& cause, const std::string& evidence) {
  constexpr size_t kMostEvidence = 8;
  Strings& lines = groups_[group_of_cause_.at(cause)].finding.evidence;
  if (lines.size() < kMostEvidence) add_once(lines, evidence);
}

void Collector::add_variation(const std::string& cause, const std::string& text) {
  if (contains(groups_[group_of_cause_.at(cause)].finding.message, text)) return;
  add_evidence(cause, "elsewhere: " + text);
}

std::vector<Finding> Collector::findings() const {
  std::vector<Finding> result;
  for (const Group& group : groups_) {
    Finding& finding = result.emplace_back(group.finding);
    for (const size_t index : group.configurations) {
      add_once(finding.configurations, build_.label(index));
    }
    finding.targets.assign(group.targets.begin(), group.targets.end());
    finding.files.assign(group.files.begin(), group.files.end());
  }
  return result;
}

}  // namespace cuda_debug
