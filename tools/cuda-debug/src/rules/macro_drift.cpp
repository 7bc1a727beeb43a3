// macro-differs: a macro that one configuration has and another has not, or has with another value.
#include <fmt/core.h>

#include "model/facts.hpp"
#include "rules/audit.hpp"
#include "rules/wording.hpp"

namespace cuda_debug {
namespace {

/// Macros whose purpose is to differ between Debug and Release.
bool is_meant_to_differ(const std::string& name) {
  static const std::set<std::string> usual = [] {
    std::set<std::string> names = {"NDEBUG",
                                   "_NDEBUG",
                                   "DEBUG",
                                   "_DEBUG",
                                   "__DEBUG",
                                   "__DEBUG__",
                                   "RELEASE",
                                   "_RELEASE",
                                   "CMAKE_INTDIR",
                                   "_FORTIFY_SOURCE",
                                   "_GLIBCXX_ASSERTIONS",
                                   "_GLIBCXX_DEBUG",
                                   "_GLIBCXX_DEBUG_PEDANTIC",
                                   "_GLIBCXX_DEBUG_BACKTRACE",
                                   "_LIBCPP_DEBUG",
                                   "_LIBCPP_ENABLE_ASSERTIONS",
                                   "_LIBCPP_HARDENING_MODE",
                                   "_ITERATOR_DEBUG_LEVEL",
                                   "_HAS_ITERATOR_DEBUGGING",
                                   "_SECURE_SCL",
                                   "QT_DEBUG",
                                   "QT_NO_DEBUG",
                                   "QT_NO_DEBUG_OUTPUT",
                                   "QT_QML_DEBUG",
                                   "THRUST_DEBUG",
                                   "THRUST_DEBUG_SYNC",
                                   "CUB_DEBUG_SYNC",
                                   "CCCL_ENABLE_ASSERTIONS",
                                   "EIGEN_NO_DEBUG",
                                   "BOOST_DISABLE_ASSERTS",
                                   "TBB_USE_DEBUG"};
    names.insert({facts().lines_marker, facts().none_marker, facts().native_only_marker});
    names.insert(facts().host_only_macros.begin(), facts().host_only_macros.end());
    return names;
  }();
  return usual.count(name) != 0;
}

/// True where the values are the same but for the configuration's own name, as "$<CONFIG>" gives.
bool only_names_the_configuration(const Build& build, const Twins& twins, const std::string& name) {
  std::set<std::string> values;
  for (const Compile* compile : twins) {
    if (!compile->options->defines(name)) return false;
    const std::string own = lower(build.configurations[compile->configuration].name);
    const std::string value = lower(compile->options->macros.at(name).value);
    if (!contains(value, own) || (is_identifier(value) && value != own)) return false;
    // Another configuration's name can stand in every value, as part of a path.
    std::string neutral = value;
    for (const Compile* other : twins) {
      neutral = replace_all(neutral, lower(build.configurations[other->configuration].name), "\n");
    }
    values.insert(neutral);
  }
  return values.size() == 1;
}

std::set<std::string> differing_macros(const Twins& twins) {
  std::set<std::string> names;
  const auto add_unmatched = [&](const Macros& these, const Macros& those) {
    for (const auto& [name, macro] : these) {
      const auto other = those.find(name);
      if (other == those.end() || other->second.value != macro.value) names.insert(name);
    }
  };
  for (size_t i = 1; i < twins.size(); ++i) {
    add_unmatched(twins[0]->options->macros, twins[i]->options->macros);
    add_unmatched(twins[i]->options->macros, twins[0]->options->macros);
  }
  return names;
}

/// One macro's difference on one platform, over all files.
struct Drift {
  Strings macros;
  Strings descriptions;
  std::set<std::string> origins;
  std::vector<const Compile*> compiles;
};

using Drifts = std::map<std::pair<std::string, std::string>, Drift>;

void record_drift(const Build& build, const Twins& twins, const std::string& name, Drift& drift) {
  constexpr size_t kMostDescriptions = 4;
  Sides sides;
  for (const Compile* compile : twins) {
    sides.emplace_back(build.label(compile->configuration),
                       describe_macro(*compile->options, name));
    drift.compiles.push_back(compile);
    const auto macro = compile->options->macros.find(name);
    if (macro != compile->options->macros.end() && !macro->second.origin.empty()) {
      drift.origins.insert(macro->second.origin);
    }
  }
  drift.macros = {name};
  if (drift.descriptions.size() < kMostDescriptions)
    add_once(drift.descriptions, describe_sides(sides));
}

/// Macros that come from the same lines and differ in the same way have one cause.
std::vector<Drift> merge_by_cause(const Drifts& drifts) {
  std::vector<Drift> causes;
  std::map<std::pair<std::set<std::string>, Strings>, size_t> position;
  for (const auto& [key, drift] : drifts) {
    const auto [entry, is_new] =
        position.try_emplace({drift.origins, drift.descriptions}, causes.size());
    if (is_new || drift.origins.empty()) {
      causes.push_back(drift);
      continue;
    }
    Drift& cause = causes[entry->second];
    cause.macros.push_back(drift.macros.front());
    cause.compiles.insert(cause.compiles.end(), drift.compiles.begin(), drift.compiles.end());
  }
  return causes;
}

Finding describe_drift(const Build& build, const Drift& drift) {
  const Strings& features = facts().feature_macros;
  const bool is_feature =
      std::find_first_of(drift.macros.begin(), drift.macros.end(), features.begin(),
                         features.end()) != drift.macros.end();
  const bool several = drift.macros.size() > 1;
  const std::string allow = fmt::format("If the difference is meant, pass --allow {}.",
                                        several ? "for each" : drift.macros.front());
  const char* const it = several ? "them" : "it";
  Finding finding = make_finding(
      "macro-differs", is_feature ? Severity::kError : Severity::kWarning,
      fmt::format("{} {} {}.", join(drift.macros, ", "), several ? "are" : "is",
                  drift.descriptions.front()),
      {fmt::format("Set {} outside any $<CONFIG:...>, if(CMAKE_BUILD_TYPE ...) or "
                   "CMAKE_<LANG>_FLAGS_<CONFIG>. {}",
                   it, allow),
       fmt::format("Under C/C++ > Preprocessor, set {} for All Configurations, and check Undefine "
                   "Preprocessor Definitions. {}",
                   it, allow),
       is_feature ? fmt::format("cuda_debug_features(<target> PRIVATE ...) defines {} for every "
                                "configuration and language.",
                                join(features, ", "))
                  : ""},
      build, *drift.compiles.front());
  finding.macros = drift.macros;
  return finding;
}

}  // namespace

void check_macro_drift(const Build& build, const std::vector<Twins>& files,
                       const AuditSettings& settings, Collector& collector) {
  Drifts drifts;
  for (const Twins& twins : files) {
    const std::string& platform = build.configurations[twins[0]->configuration].platform;
    for (const std::string& name : differing_macros(twins)) {
      if (is_meant_to_differ(name) || settings.allows(name)) continue;
      if (only_names_the_configuration(build, twins, name)) continue;
      record_drift(build, twins, name, drifts[{platform, name}]);
    }
  }
  size_t number = 0;
  for (const Drift& drift : merge_by_cause(drifts)) {
    const std::string cause = fmt::format("macro {}", ++number);
    for (const Compile* compile : drift.compiles) {
      collector.add(cause, *compile, [&] { return describe_drift(build, drift); });
    }
    for (const std::string& origin : drift.origins)
      collector.add_evidence(cause, "set at " + origin);
    for (size_t i = 1; i < drift.descriptions.size(); ++i) {
      collector.add_evidence(cause, "in other files: " + drift.descriptions[i]);
    }
  }
}

}  // namespace cuda_debug
