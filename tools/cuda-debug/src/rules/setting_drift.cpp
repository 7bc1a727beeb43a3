// Settings other than macros that must be the same in every configuration.
#include <fmt/core.h>

#include "model/facts.hpp"
#include "rules/audit.hpp"
#include "rules/wording.hpp"

namespace cuda_debug {
namespace {

/// Nothing where the compile has no say.
using SettingValue = std::optional<std::string>;

struct Setting {
  const char* rule;
  const char* subject;
  SettingValue (*value)(const Compile&);
  Fixes fixes;
};

std::string or_else(const std::string& value, const char* fallback) {
  return value.empty() ? fallback : value;
}

SettingValue architectures_of(const Compile& compile) {
  const Options& options = *compile.options;
  if (compile.language != Language::kCuda || options.defines(facts().native_only_marker)) return {};
  Strings names(options.architectures.begin(), options.architectures.end());
  const auto order = [](const std::string& name) {
    return std::make_tuple(!starts_with(name, "sm_"), name.size(), name);
  };
  std::sort(names.begin(), names.end(),
            [&](const auto& a, const auto& b) { return order(a) < order(b); });
  return or_else(join(names, " "), "the compiler's default");
}

SettingValue fast_math_of(const Compile& compile) {
  return or_else(join(compile.options->fast_math, " "), "off");
}

SettingValue standard_of(const Compile& compile) {
  std::string standard = compile.options->standard;
  for (const auto& [draft, year] : facts().draft_standards) {
    standard = replace_all(standard, draft, year);
  }
  return or_else(standard, "the compiler's default");
}

/// A bare name could be any toolkit's.
SettingValue toolkit_of(const Compile& compile) {
  const std::string& nvcc = compile.options->nvcc;
  return file_name(nvcc) == nvcc ? SettingValue() : nvcc;
}

SettingValue host_compiler_of(const Compile& compile) {
  return or_else(compile.options->host_compiler, "the default");
}

const std::vector<Setting>& compared_settings() {
  static const std::vector<Setting> settings = {
      {"architectures-differ",
       "The architectures differ",
       architectures_of,
       {"Set CMAKE_CUDA_ARCHITECTURES once, before project(), and remove each -gencode and -arch "
        "that depends on the configuration.",
        "Under CUDA C/C++ > Device, set one Code Generation for All Configurations.",
        "CudaDebug_ARCHITECTURES replaces every list. For a quick Debug build on this machine's "
        "GPUs, use the debug-native preset."}},
      {"fast-math-differs",
       "Fast math differs, and so can the results",
       fast_math_of,
       {"Give the option to every configuration or to none: move it out of "
        "CMAKE_<LANG>_FLAGS_<CONFIG> and $<CONFIG:...>.",
        "Set Use Fast Math and Floating Point Model for All Configurations.", ""}},
      {"standard-differs",
       "The language standard differs",
       standard_of,
       {"Set CMAKE_CXX_STANDARD and CMAKE_CUDA_STANDARD once, and remove each -std that depends on "
        "the configuration.",
        "Under C/C++ > Language, set the standard for All Configurations.", ""}},
      {"toolkit-differs",
       "nvcc differs",
       toolkit_of,
       {"Configure both in fresh folders with the same CMAKE_CUDA_COMPILER.", "", ""}},
      {"host-compiler-differs",
       "The host compiler differs",
       host_compiler_of,
       {"Configure both in fresh folders with the same CMAKE_CXX_COMPILER and "
        "CMAKE_CUDA_HOST_COMPILER, and remove each -ccbin from the flags.",
        "Under General, set one Platform Toolset for All Configurations.", ""}}};
  return settings;
}

void compare_setting(const Build& build, const Twins& twins, const Setting& setting,
                     Collector& collector) {
  Sides sides;
  std::set<std::string> values;
  for (const Compile* compile : twins) {
    const SettingValue value = setting.value(*compile);
    if (!value) continue;
    values.insert(*value);
    sides.emplace_back(build.label(compile->configuration), *value);
  }
  if (values.size() < 2) return;

  // A change of compiler moves C, C++ and CUDA together, so its values do not split the finding.
  const std::string description = describe_sides(sides);
  const bool one_cause = setting.value == host_compiler_of;
  const std::string cause = setting.rule + (one_cause ? "" : description);
  for (const Compile* compile : twins) {
    collector.add(cause, *compile, [&] {
      return make_finding(setting.rule, Severity::kWarning,
                          fmt::format("{}: {}.", setting.subject, description), setting.fixes,
                          build, *compile);
    });
  }
}

}  // namespace

void check_setting_drift(const Build& build, const std::vector<Twins>& files,
                         Collector& collector) {
  for (const Setting& setting : compared_settings()) {
    for (const Twins& twins : files) compare_setting(build, twins, setting, collector);
  }
}

}  // namespace cuda_debug
