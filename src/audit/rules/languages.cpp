// What must agree between the C, C++ and CUDA files of one target.
#include <fmt/format.h>

#include "audit/rules/rules.hpp"
#include "nvcc/facts.hpp"
#include "project/wording.hpp"

namespace cuda_debug {
namespace {

using TargetCompiles = std::vector<const Compile*>;

std::string describe_effect(const Options& options, const std::string& name) {
  const std::string description = describe_macro(options, name);
  const bool is_default =
      name == "_GLIBCXX_USE_CXX11_ABI" && (description == "defined" || !options.defines(name));
  return is_default ? "1, the default," : description;
}

/// A feature may be meant for one file, so languages differ only if they share no value. Two
/// layouts of the standard library in one target are always wrong; C has no such layout.
void compare_macro(const Build& build, const TargetCompiles& compiles, const std::string& name,
                   bool is_abi, Collector& collector) {
  std::map<Language, std::set<std::string>> values;
  for (const Compile* compile : compiles) {
    if (is_abi && compile->language == Language::kC) continue;
    values[compile->language].insert(describe_effect(*compile->options, name));
  }
  bool differs = false;
  Sides sides;
  for (const auto& [language, own] : values) {
    for (const auto& other : values) {
      const auto& theirs = other.second;
      const bool share =
          std::find_first_of(own.begin(), own.end(), theirs.begin(), theirs.end()) != own.end();
      differs = differs || (is_abi ? own != theirs : !share);
    }
    for (const std::string& value : own) sides.emplace_back(language_name(language), value);
  }
  if (!differs) return;

  const std::string cause = "languages " + name;
  const auto describe = [&] {
    Place place;
    for (const Compile* compile : compiles) {
      if (compile->options->defines(name)) place = compile->options->macros.at(name).origin;
    }
    place.page = "C/C++ > Preprocessor > Preprocessor Definitions";
    Finding finding = make_finding(
        "macro-differs-between-languages", Severity::kError,
        fmt::format("{} is {}. The files of one target can disagree about {}.", name,
                    describe_sides(sides),
                    is_abi ? "the layout of standard library types" : "shared types and functions"),
        {"Define it with target_compile_definitions(<target> ...), with no "
         "$<COMPILE_LANGUAGE:...>, "
         "and not in CMAKE_CXX_FLAGS.",
         "define it for all files, and leave CUDA C/C++ > Host > Use Host Preprocessor Definitions "
         "on. A custom nvcc command needs its own -D.",
         is_abi ? "It passes macros that change the ABI on to .cu files."
                : "cuda_debug_features defines a built-in feature for every language."},
        build, *compiles.front(), place);
    finding.macros = {name};
    return finding;
  };
  for (const Compile* compile : compiles) {
    collector.add(cause, *compile, describe);
    const auto macro = compile->options->macros.find(name);
    if (macro == compile->options->macros.end() || !macro->second.origin.known()) continue;
    collector.add_evidence(cause, "set at " + macro->second.origin.text());
  }
}

/// gcc-12 and g++-12 in one folder are one compiler. Nothing for wrappers and bare names, which
/// could be any.
std::optional<std::string> compiler_identity(const std::string& path) {
  const std::string name = lower(file_name(path));
  if (name == lower(path)) return std::nullopt;
  const std::string family = replace_all(replace_all(name, "clang++", "clang"), "g++", "gcc");
  if (!contains(family, "gcc") && !contains(family, "clang")) return std::nullopt;
  return path.substr(0, path.size() - name.size()) + family;
}

void compare_host_compilers(const Build& build, const TargetCompiles& compiles,
                            Collector& collector) {
  const auto first_of = [&](Language language) {
    return std::find_if(compiles.begin(), compiles.end(),
                        [&](const Compile* compile) { return compile->language == language; });
  };
  const auto cxx = first_of(Language::kCxx);
  const auto cuda = first_of(Language::kCuda);
  if (cxx == compiles.end() || cuda == compiles.end()) return;
  // Clang as the CUDA compiler is its own host compiler: there is nothing to choose.
  if ((*cuda)->options->dialect != Dialect::kNvcc) return;
  const std::string& for_cxx = (*cxx)->options->host_compiler;
  const std::string& for_cuda = (*cuda)->options->host_compiler;
  const auto a = compiler_identity(for_cxx);
  const auto b = compiler_identity(for_cuda);
  if (!a || !b || *a == *b) return;
  collector.add("host compilers " + *a + *b, **cuda, [&] {
    return make_finding(
        "host-compiler-differs-between-languages", Severity::kWarning,
        fmt::format("C++ files are compiled by {}, but the host half of .cu files by {}.", for_cxx,
                    for_cuda),
        {"In a fresh build folder, set CMAKE_CXX_COMPILER and CMAKE_CUDA_HOST_COMPILER to one "
         "compiler that nvcc accepts.",
         "", "It gives nvcc the C++ compiler wherever nvcc accepts that one."},
        build, **cuda);
  });
}

}  // namespace

void check_languages(const Build& build, const AuditSettings& settings, Collector& collector) {
  std::map<std::pair<size_t, std::string>, TargetCompiles> targets;
  for (const Compile& compile : build.compiles) {
    if (compile.language == Language::kConfiguredHeader) continue;
    targets[{compile.configuration, compile.target}].push_back(&compile);
  }
  std::map<std::string, bool> is_abi;
  for (const std::string& name : facts().feature_macros) is_abi[name] = false;
  for (const std::string& name : build.feature_macros) is_abi[name] = false;
  for (const std::string& name : facts().abi_macros) is_abi[name] = true;

  for (const auto& target : targets) {
    for (const auto& [name, abi] : is_abi) {
      if (!settings.allows(name)) compare_macro(build, target.second, name, abi, collector);
    }
    compare_host_compilers(build, target.second, collector);
  }
}

}  // namespace cuda_debug
