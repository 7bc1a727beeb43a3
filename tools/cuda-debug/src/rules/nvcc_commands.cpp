// Faults that one nvcc command shows by itself.
#include <fmt/core.h>

#include "model/facts.hpp"
#include "rules/audit.hpp"
#include "rules/wording.hpp"

namespace cuda_debug {
namespace {

void check_host_only_macros(const Build& build, const Compile& compile, Collector& collector) {
  for (const std::string& name : facts().host_only_macros) {
    if (!compile.options->defines(name)) continue;
    collector.add(name, compile, [&] {
      Finding finding = make_finding(
          "crtdbg-map-alloc", Severity::kError,
          fmt::format(
              "{} reaches nvcc. With the debug runtime it turns malloc and free into macros, "
              "which breaks CUDA's own headers.",
              name),
          {fmt::format("Define it for C and C++ only: $<$<COMPILE_LANGUAGE:C,CXX>:{}>.", name),
           "Remove it from C/C++ > Preprocessor, whose definitions nvcc inherits. To keep leak "
           "tracking, #define it under #ifndef __CUDACC__ in a forced include, before <crtdbg.h>.",
           "It keeps the macro from nvcc; C and C++ files still get it."},
          build, compile);
      finding.macros = {name};
      return finding;
    });
    const std::string& origin = compile.options->macros.at(name).origin;
    if (!origin.empty()) collector.add_evidence(name, "set at " + origin);
  }
}

void check_device_debug_conflicts(const Build& build, const Compile& compile,
                                  Collector& collector) {
  if (!compile.options->device_debug) return;
  for (const std::string& option : compile.options->at_odds_with_device_debug) {
    collector.add("conflict " + option, compile, [&] {
      const bool fatal = option == "-dlto" || starts_with(option, "-Xptxas");
      const char* const effect =
          fatal ? "the compile fails"
          : starts_with(option, "-dopt")
              ? "the debugger shows no locals"
              : "nvcc warns, and with warnings as errors the compile can fail";
      return make_finding(
          "device-debug-conflict", fatal ? Severity::kError : Severity::kWarning,
          fmt::format("{} is given together with -G: {}.", option, effect),
          {option == "-dlto"
               ? "Use INTERPROCEDURAL_OPTIMIZATION_RELEASE, or give -dlto and lto_NN to "
                 "Release only."
               : fmt::format("Give {} only where there is no -G: "
                             "$<$<NOT:$<CONFIG:Debug>>:...>.",
                             option),
           fmt::format("Under CUDA C/C++, remove {} from the configurations that have Generate GPU "
                       "Debug Information.",
                       option),
           "It drops such options wherever it gives -G."},
          build, compile);
    });
  }
}

void check_misread_words(const Build& build, const Compile& compile, Collector& collector) {
  for (const std::string& definition : compile.options->split_definitions) {
    collector.add("comma " + definition.substr(0, definition.find('=')), compile, [&] {
      return make_finding(
          "comma-in-definition", Severity::kError,
          fmt::format("nvcc cuts -D{} at each comma and takes the rest for more macros.",
                      shorten(definition, 100)),
          {"For CUDA files only, write each comma as \\, or move the value into a header.",
           "Move the value into a header.", "It escapes the commas for nvcc."},
          build, compile);
    });
  }
  const Strings& flags = compile.options->host_flags_as_files;
  if (flags.empty()) return;
  collector.add("host flags " + join(flags, " "), compile, [&] {
    return make_finding(
        "host-flag-reaches-nvcc", Severity::kError,
        fmt::format("nvcc is given {}, and takes a host compiler's /flag for an input file.",
                    join(flags, " ")),
        {fmt::format(
             "Limit such flags with $<COMPILE_LANGUAGE:C,CXX>, and give nvcc -Xcompiler={}.",
             join(flags, ",")),
         fmt::format("Under CUDA C/C++ > Command Line, write -Xcompiler={}.", join(flags, ",")),
         "It passes host flags through -Xcompiler=."},
        build, compile);
  });
}

}  // namespace

void check_nvcc_commands(const Build& build, Collector& collector) {
  for (const Compile& compile : build.compiles) {
    if (compile.language != Language::kCuda) continue;
    check_host_only_macros(build, compile, collector);
    check_device_debug_conflicts(build, compile, collector);
    check_misread_words(build, compile, collector);
  }
}

}  // namespace cuda_debug
