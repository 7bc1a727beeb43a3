#include "explain/diagnosis.hpp"

#include <fmt/format.h>

#include "project/nvcc_commands.hpp"

namespace cuda_debug {
namespace {

constexpr size_t kLinesKept = 3;
constexpr std::string_view kUnknown = "unknown-error";

Strings as_evidence(const std::vector<LogLine>& lines) {
  Strings evidence;
  for (const LogLine& line : lines)
    evidence.push_back(fmt::format("line {}: {}", line.number, line.text));
  return evidence;
}

Finding finding_of(const SortedErrors::Cause& cause) {
  const Signature& signature = *cause.signature;
  const Vocabulary& vocabulary = signatures().vocabulary;
  Finding finding;
  finding.rule = signature.id;
  finding.severity = signature.severity;
  finding.message = vocabulary.fill(signature.message, cause.groups);
  finding.fix = vocabulary.fill(signature.fix, cause.groups);
  finding.module_fix = vocabulary.fill(signature.module_fix, cause.groups);
  finding.line = cause.line;
  finding.evidence = as_evidence({{cause.line, cause.text}});
  return finding;
}

std::vector<Finding>::iterator find_rule(std::vector<Finding>& findings, const std::string& rule) {
  return std::find_if(findings.begin(), findings.end(),
                      [&](const Finding& finding) { return finding.rule == rule; });
}

void set_aside_under(Finding& finding, const SetAside& errors) {
  auto& list = finding.set_aside;
  const auto same = std::find_if(list.begin(), list.end(), [&](const SetAside& other) {
    return other.reason == errors.reason;
  });
  if (same == list.end()) {
    list.push_back(errors);
  } else {
    same->count += errors.count;
    same->first_line = std::min(same->first_line, errors.first_line);
  }
  std::sort(list.begin(), list.end(),
            [](const SetAside& a, const SetAside& b) { return a.first_line < b.first_line; });
}

/// A command's fault confirms a cause of the same id. On its own it is told only where the log has
/// no error to go by, and not as the cause.
void add_command_faults(const Build& failed, bool nothing_else, std::vector<Finding>& findings) {
  Collector collector(failed);
  check_nvcc_commands(failed, collector);
  for (Finding& fault : collector.findings()) {
    const std::string command = fault.files.front() + ", the nvcc command";
    const auto cause = find_rule(findings, fault.rule);
    if (cause != findings.end()) {
      cause->evidence.push_back(command + ": " + fault.message.substr(0, fault.message.find(". ")));
    } else if (nothing_else && fault.severity == Severity::kError) {
      fault.evidence = {command};
      fault.files.clear();
      fault.configurations.clear();
      findings.push_back(std::move(fault));
    }
  }
}

}  // namespace

void Diagnosis::Tally::add(size_t line, const std::string& text) {
  ++count;
  const auto repeats = [&](const LogLine& other) { return other.text == text; };
  if (first.size() < kLinesKept && std::none_of(first.begin(), first.end(), repeats)) {
    first.push_back({line, text});
  }
}

void Diagnosis::Tally::add(const Tally& other) {
  count += other.count;
  first.insert(first.end(), other.first.begin(), other.first.end());
  std::sort(first.begin(), first.end(),
            [](const auto& a, const auto& b) { return a.number < b.number; });
  first.resize(std::min(first.size(), kLinesKept));
}

bool Diagnosis::read(const Passage& passage) {
  toolkits_.read(passage.front());
  static const Regex cuda(
      R"((?i)cuda|cudnn|cublas|nvcc|nvrtc|nvidia|\btorch|__global__|__device__|\.cuh?\b)");
  lines_ += passage.size();
  mentions_cuda_ = mentions_cuda_ || std::any_of(passage.begin(), passage.end(), [](auto& line) {
                     return cuda.found_in(line.text);
                   });
  const SortedErrors errors = sort_errors(passage);
  for (const auto& cause : errors.causes) add_cause(cause);
  if (!general_) general_ = errors.general;
  for (const auto& other : errors.others) others_[other.consequences].add(other.line, other.text);
  return !errors.causes.empty() || !errors.others.empty();
}

void Diagnosis::add_cause(const SortedErrors::Cause& cause) {
  constexpr size_t kMostForOneSignature = 10;
  const Signature& signature = *cause.signature;
  const std::string message =
      signature.once ? "" : signatures().vocabulary.fill(signature.message, cause.groups);
  auto& tallies = causes_[&signature];
  if (tallies.count(message) == 0) {
    if (tallies.size() == kMostForOneSignature) return;
    tallies[message].finding = finding_of(cause);
  }
  tallies[message].lines.add(cause.line, cause.text);
}

Finding Diagnosis::describe_unknown(const Tally& unknown, const Tally& echoes, bool alone) const {
  const Tally& shown = unknown.count > 0 ? unknown : echoes;
  Finding finding;
  finding.rule = kUnknown;
  finding.line = shown.first.front().number;
  finding.evidence = as_evidence(shown.first);
  if (unknown.count == 0) {
    finding.message =
        "The log shows a failure, but cuda-debug does not know its cause. The first sign of it: " +
        echoes.first.front().text;
    finding.fix =
        "Give the whole log, with standard error (2>&1). In Visual Studio, copy the Output "
        "window, not the Error List.";
  } else {
    finding.message = fmt::format("The log {}has {} that cuda-debug does not know. The first: {}",
                                  alone ? "" : "also ", count_of(unknown.count, "error"),
                                  unknown.first.front().text);
    finding.fix = "No fix is known. Start with the first error: later ones often follow from it.";
    if (mentions_cuda_ && general_ && general_->line == finding.line &&
        general_->signature->id == kUnknown) {
      finding.fix = general_->signature->fix;
    }
  }
  return finding;
}

/// It stands for all of `unknown` if it is the first of them.
std::optional<Finding> Diagnosis::general_cause(Tally& unknown) const {
  if (!mentions_cuda_ || !general_ || general_->signature->id == kUnknown) return std::nullopt;
  Finding finding = finding_of(*general_);
  if (unknown.count > 0 && unknown.first.front().number < finding.line) return finding;
  const auto later = std::find_if(unknown.first.begin(), unknown.first.end(),
                                  [&](const LogLine& line) { return line.number > finding.line; });
  if (later != unknown.first.end()) {
    const auto own = static_cast<size_t>(later - unknown.first.begin());
    set_aside_under(finding,
                    {later->number, unknown.count - own,
                     "later errors often follow from the first; these have no known cause"});
  }
  unknown = {};
  return finding;
}

/// A symptom is set aside under its cause. What only CUDA would explain joins `unknown` in a log of
/// some other build; one line on its own is taken to come from a CUDA build.
std::vector<Finding> Diagnosis::root_causes(Tally& unknown) const {
  std::vector<Finding> findings;
  const auto place = [&](const Signature& signature, const CauseTally& cause) {
    if (signature.needs_cuda && !mentions_cuda_ && lines_ > 1) return unknown.add(cause.lines);
    for (const std::string& id : signature.follows) {
      const auto root = find_rule(findings, id);
      if (root == findings.end()) continue;
      return set_aside_under(*root, {cause.finding.line, cause.lines.count,
                                     "the same cause shows again as " + signature.id});
    }
    findings.push_back(cause.finding);
    findings.back().evidence = as_evidence(cause.lines.first);
  };
  for (const bool symptoms : {false, true}) {
    for (const auto& [signature, by_message] : causes_) {
      if (signature->follows.empty() == symptoms) continue;
      for (const auto& entry : by_message) place(*signature, entry.second);
    }
  }
  return findings;
}

Report Diagnosis::report(const Build& failed) const {
  Tally unknown;
  std::vector<Finding> findings = root_causes(unknown);
  if (auto mixed = toolkits_.finding()) {
    const auto symptom = find_rule(findings, mixed->rule);
    if (symptom != findings.end()) {
      mixed->evidence.insert(mixed->evidence.end(), symptom->evidence.begin(),
                             symptom->evidence.end());
      findings.erase(symptom);
    }
    findings.push_back(*mixed);
  }
  std::sort(findings.begin(), findings.end(), [](const Finding& a, const Finding& b) {
    return std::make_pair(b.severity, a.line) < std::make_pair(a.severity, b.line);
  });

  Tally echoes;
  std::vector<SetAside> of_any_failure;
  for (const auto& [candidates, tally] : others_) {
    const auto applies =
        std::find_if(candidates.begin(), candidates.end(), [&](const Consequence* c) {
          return c->of.empty() || find_rule(findings, c->of) != findings.end();
        });
    if (applies == candidates.end()) {
      unknown.add(tally);
      continue;
    }
    const SetAside errors{tally.first.front().number, tally.count, (*applies)->reason};
    if ((*applies)->of.empty()) {
      echoes.add(tally);
      of_any_failure.push_back(errors);
    } else {
      set_aside_under(*find_rule(findings, (*applies)->of), errors);
    }
  }

  // A cause that is only a warning does not explain a failure.
  bool explained = !findings.empty() && findings.front().severity == Severity::kError;
  if (const auto general = explained ? std::nullopt : general_cause(unknown)) {
    findings.insert(findings.begin(), *general);
    explained = true;
  }
  if (unknown.count > 0 || (echoes.count > 0 && !explained)) {
    findings.insert(explained ? findings.end() : findings.begin(),
                    describe_unknown(unknown, echoes, !explained));
  }
  if (explained || unknown.count > 0) {
    for (const SetAside& errors : of_any_failure) set_aside_under(findings.front(), errors);
  }
  add_command_faults(failed, !explained && unknown.count == 0, findings);
  return {findings, {}, ""};
}

}  // namespace cuda_debug
