// What the project's own toolkit cannot build, or cannot link on its platform.
#include <fmt/format.h>

#include "audit/rules/rules.hpp"
#include "nvcc/architectures.hpp"
#include "project/wording.hpp"

namespace cuda_debug {
namespace {

/// The list without what the toolkit lacks. One that is too new becomes PTX, which that GPU's
/// driver compiles; if nothing else is left, the toolkit's oldest stands in.
std::set<std::string> buildable_list(const Options& options) {
  const std::set<int> numbers = numbers_built_by(options.toolkit);
  std::set<std::string> kept;
  for (const std::string& name : options.architectures) {
    const int number = architecture_number(name);
    const Obstacle obstacle = obstacle_to(number, options.toolkit);
    const auto above = numbers.lower_bound(number);
    if (obstacle.text.empty()) {
      kept.insert(name);
    } else if (!obstacle.removed && above != numbers.begin()) {
      kept.insert(fmt::format("compute_{}", *std::prev(above)));
    }
  }
  if (!kept.empty() || numbers.empty()) return kept;
  return {fmt::format("sm_{}", *numbers.begin()), fmt::format("compute_{}", *numbers.begin())};
}

struct Spellings {
  Strings cmake;
  Strings visual_studio;
};

Spellings spell(const std::set<std::string>& list) {
  Spellings result;
  for (const std::string& name : in_order(list)) {
    const std::string id = architecture_id(name);
    const bool real = list.count("sm_" + id) != 0;
    const bool ptx = list.count("compute_" + id) != 0;
    add_once(result.cmake, id + (real && ptx ? "" : real ? "-real" : "-virtual"));
    add_once(result.visual_studio, fmt::format("compute_{0},{1}_{0}", id, real ? "sm" : "compute"));
  }
  return result;
}

/// Machine code also runs on the later GPUs of its major version, which would lose theirs.
std::string gpus_left_behind(const Options& options, const std::set<std::string>& kept) {
  const std::set<int> numbers = numbers_built_by(options.toolkit);
  if (numbers.empty()) return "";
  const int oldest = *numbers.begin();
  const auto covers = [&](const std::string& name) {
    const int number = architecture_number(name);
    return number <= oldest && number / 10 == oldest / 10;
  };
  if (std::none_of(options.architectures.begin(), options.architectures.end(), covers) ||
      std::any_of(kept.begin(), kept.end(), covers)) {
    return "";
  }
  return fmt::format(" Add sm_{} only if such GPUs, which ran the older code, still matter.",
                     oldest);
}

void check_architectures(const Build& build, const Compile& compile, Collector& collector) {
  const Options& options = *compile.options;
  const auto is_lacking = [&](const std::string& name) {
    return !obstacle_to(architecture_number(name), options.toolkit).text.empty();
  };
  Strings lacking;
  for (const std::string& name : in_order(options.architectures)) {
    if (!is_lacking(name)) continue;
    add_once(lacking, fmt::format("sm_{} ({})", architecture_id(name),
                                  obstacle_to(architecture_number(name), options.toolkit).text));
  }
  if (lacking.empty()) return;

  const std::string what =
      fmt::format("CUDA {} cannot build {}", options.toolkit, join(lacking, ", "));
  const std::string cause = cause_of("architecture-unsupported", what, build, compile);
  collector.add(cause, compile, [&] {
    const std::set<std::string> kept = buildable_list(options);
    const Spellings list = spell(kept);
    const std::string rest =
        ", or use a toolkit that has them all." + gpus_left_behind(options, kept);
    return make_finding(
        "architecture-unsupported", Severity::kError, what + ", so the compile fails.",
        {fmt::format("Change the architectures to \"{}\"{}", join(list.cmake, ";"), rest),
         fmt::format("change the architectures to {}{}", join(list.visual_studio, ";"), rest),
         fmt::format("\"-DCudaDebug_ARCHITECTURES={}\" replaces every list.",
                     join(list.cmake, ";")),
         "CUDA C/C++ > Device > Code Generation"},
        build, compile, options.place_of([&](const Options& part) {
          return std::any_of(part.architectures.begin(), part.architectures.end(), is_lacking);
        }));
  });
  collector.add_variation(cause, what);
}

void check_target_machine(const Build& build, const Compile& compile, Collector& collector) {
  const Options& options = *compile.options;
  const std::string platform = lower(build.configurations[compile.configuration].platform);
  const std::string needed = platform == "x64" ? "64" : platform == "win32" ? "32" : "";
  if (needed.empty() || !is_one_of(options.machine, {"32", "64"}) || options.machine == needed ||
      !options.device_image.empty()) {
    return;
  }
  collector.add("target machine", compile, [&] {
    return make_finding(
        "target-machine-wrong", Severity::kError,
        fmt::format("{} compiles CUDA for a {}-bit target, which a {}-bit program cannot link.",
                    build.label(compile.configuration), options.machine, needed),
        {"", fmt::format("choose --machine {}.", needed), "",
         "CUDA C/C++ > Common > Target Machine Platform"},
        build, compile,
        options.place_of([&](const Options& part) { return part.machine == options.machine; }));
  });
}

}  // namespace

void check_toolkit_limits(const Build& build, Collector& collector) {
  for (const Compile& compile : build.compiles) {
    if (compile.language != Language::kCuda) continue;
    check_architectures(build, compile, collector);
    check_target_machine(build, compile, collector);
  }
}

}  // namespace cuda_debug
