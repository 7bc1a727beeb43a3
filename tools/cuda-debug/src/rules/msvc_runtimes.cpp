// msvc-runtime-mixed: objects that are linked together and ask for different C runtimes.
#include <fmt/core.h>

#include "rules/audit.hpp"
#include "rules/wording.hpp"

namespace cuda_debug {
namespace {

/// A compile for each runtime and language in use.
using RuntimeUsers = std::map<std::pair<std::string, Language>, const Compile*>;

/// _DEBUG selects the debug runtime's iterators, whatever the flag says.
std::string runtime_of(const Options& options) {
  const bool debug_by_hand = options.defines("_DEBUG") && !ends_with(options.msvc_runtime, "d");
  return options.msvc_runtime + (debug_by_hand ? " with _DEBUG" : "");
}

void report_mix(const Build& build, const std::vector<const Compile*>& together, Severity severity,
                Collector& collector) {
  std::set<std::string> runtimes;
  Sides sides;
  for (const Compile* compile : together) {
    runtimes.insert(runtime_of(*compile->options));
    sides.emplace_back(trim(compile->target + " (" + language_name(compile->language) + ")"),
                       runtime_of(*compile->options));
  }
  if (runtimes.size() < 2) return;
  const std::string label = build.label(together.front()->configuration);
  for (const Compile* compile : together) {
    collector.add("runtimes " + label + join(runtimes, ""), *compile, [&] {
      return make_finding(
          "msvc-runtime-mixed", severity,
          fmt::format("{} mixes MSVC runtimes: {}. Linked together, they fail with LNK2038 or "
                      "corrupt the heap.",
                      label, shorten(describe_sides(sides), 400)),
          {"Remove each hand-written /MD, /MT and _DEBUG, and set CMAKE_MSVC_RUNTIME_LIBRARY once, "
           "with policy CMP0091 NEW.",
           "Set one Runtime Library under C/C++ > Code Generation, and let CUDA C/C++ > Host "
           "inherit it.",
           "It gives all languages one runtime for each configuration."},
          build, *compile);
    });
  }
}

void append_users(const RuntimeUsers& users, std::vector<const Compile*>& compiles) {
  for (const auto& user : users) compiles.push_back(user.second);
}

}  // namespace

void check_msvc_runtimes(const Build& build, Collector& collector) {
  std::map<size_t, std::map<std::string, RuntimeUsers>> configurations;
  for (const Compile& compile : build.compiles) {
    if (compile.options->msvc_runtime.empty()) continue;
    configurations[compile.configuration][compile.target].try_emplace(
        {runtime_of(*compile.options), compile.language}, &compile);
  }
  for (const auto& configuration : configurations) {
    const auto& targets = configuration.second;
    std::vector<const Compile*> links_unknown;
    for (const auto& [name, users] : targets) {
      std::vector<const Compile*> together;
      append_users(users, together);
      const auto linked = build.linked_targets.find(name);
      if (linked == build.linked_targets.end()) {
        append_users(users, links_unknown);
      } else {
        for (const std::string& library : linked->second) {
          if (targets.count(library) != 0) append_users(targets.at(library), together);
        }
      }
      report_mix(build, together, Severity::kError, collector);
    }
    report_mix(build, links_unknown, Severity::kWarning, collector);
  }
}

}  // namespace cuda_debug
