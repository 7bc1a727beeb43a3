// Debug must be debuggable, and Release must not carry -G.
#include <fmt/core.h>

#include "model/facts.hpp"
#include "rules/audit.hpp"
#include "rules/wording.hpp"

namespace cuda_debug {
namespace {

void check_debug_compile(const Build& build, const Compile& compile, Collector& collector) {
  const Options& options = *compile.options;
  const bool on_purpose =
      options.defines(facts().lines_marker) || options.defines(facts().none_marker);
  if (!options.device_debug && !on_purpose) {
    collector.add("no -G", compile, [&] {
      return make_finding(
          "debug-without-device-info", Severity::kWarning,
          "Debug compiles device code without -G, so a debugger shows no locals in kernels.",
          {"target_compile_options(<target> PRIVATE "
           "$<$<AND:$<CONFIG:Debug>,$<COMPILE_LANGUAGE:CUDA>>:-G>); for Clang, "
           "--cuda-noopt-device-debug.",
           "Under CUDA C/C++ > Device, turn Generate GPU Debug Information on for Debug.",
           "It adds -G; `cuda-debug init` sets it up. CudaDebug_FOCUS limits -G to chosen files."},
          build, compile);
    });
  }
  if (!options.host_optimisation.empty()) {
    collector.add("optimised " + options.host_optimisation, compile, [&] {
      return make_finding(
          "debug-host-optimised", Severity::kWarning,
          fmt::format("Debug optimises the host half of .cu files with {}.",
                      options.host_optimisation),
          {fmt::format(
               "Give {} to Release only. Adding nvcc's -O0 does not undo a level given with "
               "-Xcompiler.",
               options.host_optimisation),
           "Set Optimization to Disabled for Debug, under C/C++ and under CUDA C/C++ > Host.",
           "It leaves the host half unoptimised in Debug."},
          build, compile);
    });
  }
}

void check_release_compile(const Build& build, const Compile& compile, Collector& collector) {
  if (!compile.options->device_debug) return;
  collector.add("-G in release", compile, [&] {
    return make_finding(
        "release-with-device-debug", Severity::kError,
        fmt::format("{} compiles device code with -G, which turns its optimisation off.",
                    build.label(compile.configuration)),
        {"Move -G to CMAKE_CUDA_FLAGS_DEBUG or inside $<CONFIG:Debug>. For a profiler, -lineinfo "
         "is "
         "enough.",
         "Under CUDA C/C++ > Device, turn Generate GPU Debug Information off for Release.",
         "Remove the project's -G: the module adds it to Debug."},
        build, compile);
  });
}

}  // namespace

void check_debug_information(const Build& build, Collector& collector) {
  for (const Compile& compile : build.compiles) {
    if (compile.language != Language::kCuda) continue;
    const Configuration& configuration = build.configurations[compile.configuration];
    if (configuration.is_debug()) check_debug_compile(build, compile, collector);
    if (configuration.is_release()) check_release_compile(build, compile, collector);
  }
}

}  // namespace cuda_debug
