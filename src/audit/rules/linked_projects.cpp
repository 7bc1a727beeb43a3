// What must agree between a Visual Studio project and the static libraries that it links. CMake
// hands such settings along its links, and a project says there which are private.
#include <fmt/format.h>

#include "audit/rules/rules.hpp"
#include "nvcc/architectures.hpp"
#include "nvcc/facts.hpp"
#include "project/wording.hpp"

namespace cuda_debug {
namespace {

const Compile* first_cuda_object(const TargetView& view) {
  for (const Compile* compile : view.compiles) {
    if (compile->language == Language::kCuda && compile->options->device_image.empty()) {
      return compile;
    }
  }
  return nullptr;
}

bool covers(const Options& options, const Options& other) {
  return std::includes(options.architectures.begin(), options.architectures.end(),
                       other.architectures.begin(), other.architectures.end());
}

void compare_architectures(const Build& build, const TargetView& user, const TargetView& library,
                           Collector& collector) {
  const Compile* own = first_cuda_object(user);
  const Compile* theirs = first_cuda_object(library);
  if (own == nullptr || theirs == nullptr || theirs->options->architectures.empty()) return;
  // A library may serve more GPUs than one of its users does.
  if (covers(*theirs->options, *own->options)) return;
  const std::string what =
      describe_sides({{own->target, join(in_order(own->options->architectures), " ")},
                      {theirs->target, join(in_order(theirs->options->architectures), " ")}});
  for (const Compile* compile : {theirs, own}) {
    collector.add("linked architectures", *compile, [&] {
      return make_finding(
          "architectures-differ-between-projects", Severity::kWarning,
          fmt::format("Projects that are linked together are built for other GPUs: {}.", what),
          {"", "give these projects one list, best from a property sheet that they share.", "",
           "CUDA C/C++ > Device > Code Generation"},
          build, *compile,
          compile->options->place_of([](const Options& o) { return !o.architectures.empty(); }));
    });
  }
  collector.add_variation("linked architectures", what);
}

bool is_listed(const Strings& list, const std::string& name) {
  return std::find(list.begin(), list.end(), name) != list.end();
}

/// The value that the runtime implies counts as set.
std::string effective_value(const Options& options, const std::string& name) {
  if (options.defines(name) || name != "_ITERATOR_DEBUG_LEVEL")
    return describe_macro(options, name);
  return ends_with(options.msvc_runtime, "d") ? "defined as 2" : "defined as 0";
}

/// Most macros are a project's own affair. These are not: features that a CUDA library shares with
/// its users, the standard library's layout, and a number that both sides set.
bool must_agree(const std::string& name, const Options& own, const Options& theirs,
                bool library_has_cuda) {
  if (is_listed(facts().abi_macros, name)) return true;
  if (is_listed(facts().feature_macros, name)) return library_has_cuda || theirs.defines(name);
  const auto is_number = [&](const Options& options) {
    return options.defines(name) && !options.macros.at(name).value.empty() &&
           is_digit(options.macros.at(name).value.front());
  };
  return is_number(own) && is_number(theirs) && !contains(name, "WIN");
}

void compare_macros(const Build& build, const TargetView& user, const TargetView& library,
                    const std::function<bool(const std::string&)>& is_settled,
                    Collector& collector) {
  const Compile& own = *user.compiles.front();
  const Compile& theirs = *library.compiles.front();
  const bool library_has_cuda = first_cuda_object(library) != nullptr;
  Macros all = own.options->macros;
  all.insert(theirs.options->macros.begin(), theirs.options->macros.end());
  for (const auto& macro : all) {
    const std::string& name = macro.first;
    if (is_settled(name) || !must_agree(name, *own.options, *theirs.options, library_has_cuda)) {
      continue;
    }
    const Sides sides = {{own.target, effective_value(*own.options, name)},
                         {theirs.target, effective_value(*theirs.options, name)}};
    if (sides[0].second == sides[1].second) continue;
    for (const Compile* compile : {&own, &theirs}) {
      collector.add("linked macro " + name, *compile, [&] {
        Finding finding = make_finding(
            "macro-differs-between-projects",
            is_listed(facts().abi_macros, name) ? Severity::kError : Severity::kWarning,
            fmt::format("{} is {}. They are linked together, and can disagree about the types that "
                        "they share.",
                        name, describe_sides(sides)),
            {"",
             fmt::format(
                 "give both projects the same. If the difference is meant, pass --allow {}.", name),
             "", "C/C++ > Preprocessor > Preprocessor Definitions"},
            build, *compile, macro.second.origin);
        finding.macros = {name};
        return finding;
      });
    }
  }
}

}  // namespace

void check_linked_projects(const Build& build, const std::vector<Siblings>& targets,
                           const AuditSettings& settings, Collector& collector) {
  // A macro that differs between configurations is one fault, and has its finding already.
  std::set<std::string> reported;
  for (const Finding& finding : collector.findings()) {
    reported.insert(finding.macros.begin(), finding.macros.end());
  }
  const auto is_settled = [&](const std::string& name) {
    return reported.count(name) != 0 || settings.allows(name);
  };
  std::map<TargetId, const TargetView*> views;
  for (const Siblings& siblings : targets) {
    for (const TargetView& view : siblings) {
      views[{view.compiles.front()->configuration, view.compiles.front()->target}] = &view;
    }
  }
  for (const auto& entry : views) {
    const TargetView& user = *entry.second;
    for (const TargetId& id : user.target->linked) {
      if (views.count(id) == 0) continue;
      compare_architectures(build, user, *views.at(id), collector);
      compare_macros(build, user, *views.at(id), is_settled, collector);
    }
  }
}

}  // namespace cuda_debug
