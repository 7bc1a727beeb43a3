// msvc-runtime-mixed: objects that are linked together and ask for different C runtimes.
#include <fmt/format.h>

#include "audit/rules/rules.hpp"
#include "project/wording.hpp"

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
  const std::string what = shorten(describe_sides(sides), 400);
  const std::string cause =
      cause_of("runtimes", label + join(runtimes, ""), build, *together.front());
  for (const Compile* compile : together) {
    collector.add(cause, *compile, [&] {
      Place place;
      for (const Compile* each : together) {
        const Place own =
            each->options->place_of([](const Options& o) { return !o.msvc_runtime.empty(); });
        if (own.known()) place = own;
      }
      return make_finding("msvc-runtime-mixed", severity,
                          fmt::format("{} mixes MSVC runtimes: {}. Linked together, they fail with "
                                      "LNK2038 or corrupt the heap.",
                                      label, what),
                          {"Remove each hand-written /MD, /MT and _DEBUG, and set "
                           "CMAKE_MSVC_RUNTIME_LIBRARY once, with policy CMP0091 NEW.",
                           "choose one runtime for all that is linked together, and let CUDA files "
                           "inherit it. Define _DEBUG only with /MDd or /MTd.",
                           "It gives all languages one runtime for each configuration.",
                           "C/C++ > Code Generation > Runtime Library"},
                          build, *compile, place);
    });
  }
  if (build.is_visual_studio(*together.front())) collector.add_variation(cause, what);
}

void append_users(const RuntimeUsers& users, std::vector<const Compile*>& compiles) {
  for (const auto& user : users) compiles.push_back(user.second);
}

}  // namespace

void check_msvc_runtimes(const Build& build, Collector& collector) {
  std::map<TargetId, RuntimeUsers> targets;
  for (const Compile& compile : build.compiles) {
    const Options& options = *compile.options;
    if (options.msvc_runtime.empty() || !options.device_image.empty()) continue;
    targets[{compile.configuration, compile.target}].try_emplace(
        {runtime_of(options), compile.language}, &compile);
  }
  std::map<size_t, std::vector<const Compile*>> links_unknown;
  for (const auto& [id, users] : targets) {
    std::vector<const Compile*> together;
    append_users(users, together);
    const auto known = build.targets.find(id);
    if (known == build.targets.end()) {
      append_users(users, links_unknown[id.first]);
    } else {
      for (const TargetId& library : known->second.linked) {
        if (targets.count(library) != 0) append_users(targets.at(library), together);
      }
    }
    report_mix(build, together, Severity::kError, collector);
  }
  for (const auto& each : links_unknown)
    report_mix(build, each.second, Severity::kWarning, collector);
}

}  // namespace cuda_debug
