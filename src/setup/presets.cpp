#include "setup/presets.hpp"

#include <array>
#include <set>

#include "util/error.hpp"
#include "util/platform.hpp"
#include "util/process.hpp"
#include "util/product.hpp"
#include "util/regex.hpp"

namespace cuda_debug {
namespace {

constexpr const char* kInjectingPreset = "cuda-debug-inject";
constexpr std::array<const char*, 4> kPresetKinds = {"configure", "build", "test", "workflow"};

struct KnownPreset {
  Json preset;
  fs::path file;
  bool shared;  ///< CMakePresets.json can see it; false for one of CMakeUserPresets.json's.
};

/// Every preset of a project, by kind and name.
class ProjectPresets {
 public:
  /// `skipped` is the project's copy of the base presets, which is about to be replaced.
  ProjectPresets(fs::path project, const fs::path& skipped)
      : project_(std::move(project)), seen_{fs::weakly_canonical(skipped)} {}

  void read(const fs::path& path, bool shared) {
    if (!fs::exists(path) || !seen_.insert(fs::weakly_canonical(path)).second) return;
    const JsonFile file(path);
    for (const std::string kind : kPresetKinds) {
      for (const Json& preset : file.list(kind + "Presets")) add(kind, {preset, path, shared});
    }
    for (const Json& include : file.list("include")) {
      if (include.is_string()) read(resolve(include.get<std::string>(), path), shared);
    }
  }

  void add(const std::string& kind, const KnownPreset& known) {
    presets_.try_emplace({kind, text_member(known.preset, "name")}, known);
  }

  const KnownPreset* find(const std::string& kind, const std::string& name) const {
    const auto found = presets_.find({kind, name});
    return found == presets_.end() ? nullptr : &found->second;
  }

  fs::path resolve(std::string include, const fs::path& includer) const {
    static const Regex variable(R"(\$penv\{([^}]*)\})");
    include = replace_all(include, "${sourceDir}", project_.generic_string());
    include = replace_all(include, "${sourceParentDir}", project_.parent_path().generic_string());
    include = replace_all(include, "${fileDir}", includer.parent_path().generic_string());
    include = replace_all(include, "${hostSystemName}", kOnWindows ? "Windows" : "Linux");
    const Strings used = variable.groups(include);
    if (!used.empty()) include = replace_all(include, used[0], environment(used[1]));
    return includer.parent_path() / include;
  }

 private:
  fs::path project_;
  std::set<fs::path> seen_;
  std::map<std::pair<std::string, std::string>, KnownPreset> presets_;
};

bool injects_module(const Json& preset) {
  const Json& parents = member(preset, "inherits");
  return text_member(preset, "name") == kInjectingPreset ||
         std::any_of(parents.begin(), parents.end(),
                     [](const Json& parent) { return parent == kInjectingPreset; });
}

/// The name itself unless a configure preset of the project's own has it.
std::string free_name(const ProjectPresets& known, std::string name) {
  for (const KnownPreset* taken = nullptr; (taken = known.find("configure", name)) != nullptr &&
                                           !(taken->shared && injects_module(taken->preset));) {
    name += "-cuda";
  }
  return name;
}

/// Includes the base presets, unless the project already includes a copy from somewhere else.
void include_bases(const std::string& include, const fs::path& bases, const ProjectPresets& known,
                   JsonFile& file) {
  const Json wanted = read_json(bases);
  const KnownPreset* clash = nullptr;
  bool all_shared = true;
  for (const std::string kind : kPresetKinds) {
    for (const Json& base : member(wanted, kind + "Presets")) {
      const KnownPreset* existing = known.find(kind, text_member(base, "name"));
      if (existing != nullptr) clash = existing;
      all_shared = all_shared && existing != nullptr && existing->shared;
    }
  }
  if (all_shared) return;
  if (clash != nullptr) {
    throw Error(
        "{} already has a preset named {}, as {} does. Rename it, or remove the include that "
        "brings it; nothing was changed.",
        clash->file.string(), text_member(clash->preset, "name"), include);
  }
  const auto is_bases = [&](const Json& entry) {
    return entry.is_string() &&
           fs::weakly_canonical(known.resolve(entry.get<std::string>(), file.path())) ==
               fs::weakly_canonical(known.resolve(include, file.path()));
  };
  const Json& includes = file.list("include");
  if (std::none_of(includes.begin(), includes.end(), is_bases))
    file.append(JsonFile::Pointer("/include"), include);
}

/// CMake refuses a workflow whose steps belong to another configure preset.
bool steps_fit(const Json& workflow, const ProjectPresets& known) {
  const Json& steps = member(workflow, "steps");
  return std::all_of(steps.begin(), steps.end(), [&](const Json& step) {
    const std::string kind = text_member(step, "type");
    const KnownPreset* preset = known.find(kind, text_member(step, "name"));
    return preset != nullptr && preset->shared &&
           (kind == "configure" ||
            text_member(preset->preset, "configurePreset") == text_member(step, "name"));
  });
}

/// True for a build or test preset that belongs to a configure preset of another name.
bool is_for_another_tree(const ProjectPresets& known, const std::string& kind,
                         const std::string& name) {
  const KnownPreset* taken = known.find(kind, name);
  return taken != nullptr && is_one_of(kind, {"build", "test"}) &&
         text_member(taken->preset, "configurePreset") != name;
}

void add_presets(const Json& ours, ProjectPresets& known, PresetsMerge& merge) {
  for (const std::string kind : kPresetKinds) {
    for (Json preset : member(ours, kind + "Presets")) {
      // A preset of the template, its configure preset and its steps all have one name.
      const std::string wanted = text_member(preset, "name");
      const std::string name = free_name(known, wanted);
      if (wanted == kInjectingPreset && name != wanted) {
        throw Error("{} has a preset named {}. Rename it; nothing was changed.",
                    known.find(kind, wanted)->file.string(), wanted);
      }
      preset["name"] = name;
      if (preset.contains("configurePreset")) preset["configurePreset"] = name;
      if (preset.contains("steps")) {
        for (Json& step : preset["steps"]) step["name"] = name;
      }
      if (is_for_another_tree(known, kind, name)) {
        merge.notes.push_back(fmt::format(
            "The project's own {0} preset {1} was kept; it does not use build/{1}.", kind, name));
      }
      if (known.find(kind, name) != nullptr || !steps_fit(preset, known)) continue;
      if (kind == "configure" && name != wanted) {
        merge.notes.push_back(fmt::format(
            "The project's own {0} was kept, so the module's is {1}. For {0} to use the module, "
            "add \"{2}\" to its \"inherits\"; if it sets CMAKE_PROJECT_TOP_LEVEL_INCLUDES, add "
            "that preset's file to the list instead.",
            wanted, name, kInjectingPreset));
      }
      known.add(kind, {preset, merge.file.path(), true});
      merge.file.append(JsonFile::Pointer("/" + kind + "Presets"), preset);
    }
  }
}

}  // namespace

std::string with_missing_presets(const fs::path& edited, const fs::path& bases) {
  JsonFile file(edited);
  const Json wanted = read_json(bases);
  for (const std::string kind : kPresetKinds) {
    std::set<std::string> names;
    for (const Json& preset : file.list(kind + "Presets"))
      names.insert(text_member(preset, "name"));
    for (const Json& base : member(wanted, kind + "Presets")) {
      if (names.count(text_member(base, "name")) != 0) continue;
      file.append(JsonFile::Pointer("/" + kind + "Presets"), base);
    }
  }
  return file.edited_text();
}

PresetsMerge merge_presets(const fs::path& project) {
  const Json ours = read_json(product_root() / "templates" / "CMakePresets.json");
  const auto include = ours.at("include").at(0).get<std::string>();
  PresetsMerge merge{JsonFile(project / "CMakePresets.json"), "", {}};

  const Json& version = member(merge.file.content(), "version");
  if (!version.is_null() && !version.is_number_integer()) {
    throw Error("\"version\" in {} is not a whole number; nothing was changed.",
                merge.file.path().string());
  }
  if (version.is_null() || version < ours.at("version")) {
    merge.file.set(JsonFile::Pointer("/version"), ours.at("version"));
    if (!version.is_null()) {
      merge.notes.push_back(
          fmt::format("The presets' version went from {} to {}, which needs CMake 3.25.",
                      version.dump(), ours.at("version").dump()));
    }
  }

  ProjectPresets known(project, project / include);
  known.read(merge.file.path(), true);
  known.read(project / "CMakeUserPresets.json", false);
  include_bases(include, product_root() / fs::path(include).lexically_relative(kProjectCopy), known,
                merge.file);
  add_presets(ours, known, merge);
  if (!merge.file.is_strict()) {
    merge.notes.emplace_back(
        "CMakePresets.json has comments or trailing commas. They were kept; if CMake refuses the "
        "file, remove them.");
  }
  const std::string debug = free_name(known, "debug-x64");
  merge.debug_build_folder = "build/" + debug;
  merge.next_command =
      fmt::format("cmake --preset {0} && cmake --build {1}{0}", debug,
                  is_for_another_tree(known, "build", debug) ? "build/" : "--preset ");
  return merge;
}

}  // namespace cuda_debug
