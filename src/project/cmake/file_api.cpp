#include "project/cmake/file_api.hpp"

#include "project/cmake/configured_headers.hpp"
#include "project/cmake/places.hpp"
#include "project/command.hpp"
#include "util/error.hpp"
#include "util/json.hpp"

namespace cuda_debug {
namespace {

fs::path api_folder(const fs::path& build_folder) { return build_folder / ".cmake" / "api" / "v1"; }

std::optional<fs::path> code_model_file(const fs::path& build_folder) {
  const fs::path reply = api_folder(build_folder) / "reply";
  std::optional<fs::path> newest_index;
  for (const fs::path& file : list_folder(reply)) {
    if (starts_with(file.filename().string(), "index-")) newest_index = file;
  }
  if (!newest_index) return std::nullopt;
  const Json index = read_json(*newest_index);
  for (const Json& object : member(index, "objects")) {
    if (text_member(object, "kind") == "codemodel") return reply / text_member(object, "jsonFile");
  }
  return std::nullopt;
}

Json read_code_model_file(const fs::path& build_folder) {
  const auto file = code_model_file(build_folder);
  if (!file) throw Error("CMake wrote no description of the build in {}", build_folder.string());
  return read_json(*file);
}

/// Definitions and folders come before the fragments, as on the command that CMake generates.
Strings arguments_of(const Json& group, Quoting quoting) {
  Strings arguments;
  for (const Json& define : member(group, "defines")) {
    arguments.push_back("-D" + text_member(define, "define"));
  }
  for (const Json& include : member(group, "includes")) {
    arguments.push_back("-I" + text_member(include, "path"));
  }
  std::string flags;
  for (const Json& fragment : member(group, "compileCommandFragments")) {
    flags += text_member(fragment, "fragment") + " ";
  }
  for (std::string& word : split_words(flags, quoting)) arguments.push_back(std::move(word));
  return arguments;
}

std::optional<Language> language_of_group(const Json& group) {
  const std::string name = text_member(group, "language");
  if (name == "C") return Language::kC;
  if (name == "CXX") return Language::kCxx;
  if (name == "CUDA") return Language::kCuda;
  return std::nullopt;
}

void read_target(const Json& target, const fs::path& source_folder, const CMakeTree& tree,
                 size_t configuration, CommandReader& reader, PlaceFinder& places, Build& build) {
  const Quoting quoting =
      starts_with(tree.variable("CMAKE_CACHEFILE_DIR"), "/") ? Quoting::kPosix : Quoting::kWindows;
  const std::string name = text_member(target, "name");
  for (const Json& group : member(target, "compileGroups")) {
    const auto language = language_of_group(group);
    if (!language) continue;
    const std::string compiler = tree.compiler(*language);
    Options options = reader.read(dialect_of(compiler, *language), arguments_of(group, quoting),
                                  tree.folder(), quoting);
    places.add_places(group, target, quoting, options);
    tree.complete(options, compiler);
    const auto shared = std::make_shared<const Options>(std::move(options));
    for (const Json& index : group.at("sourceIndexes")) {
      const std::string path = text_member(target.at("sources").at(index.get<size_t>()), "path");
      build.compiles.push_back({configuration, name,
                                tree.portable((source_folder / path).generic_string()), *language,
                                shared});
    }
  }
}

}  // namespace

void request_code_model(const fs::path& build_folder) {
  write_file(api_folder(build_folder) / "query" / "client-cuda-debug" / "codemodel-v2", "");
}

bool has_code_model(const fs::path& build_folder) {
  return code_model_file(build_folder).has_value();
}

void for_each_target(const fs::path& build_folder, const std::string& configuration,
                     const std::function<void(const Json&)>& visit) {
  const Json model = read_code_model_file(build_folder);
  for (const Json& entry : member(model, "configurations")) {
    if (text_member(entry, "name") != configuration) continue;
    for (const Json& listed : member(entry, "targets")) {
      visit(read_json(api_folder(build_folder) / "reply" / text_member(listed, "jsonFile")));
    }
  }
}

Strings code_model_configurations(const fs::path& build_folder) {
  const Json model = read_code_model_file(build_folder);
  Strings names;
  for (const Json& entry : member(model, "configurations")) {
    names.push_back(text_member(entry, "name"));
  }
  return names;
}

void read_code_model(const CMakeTree& tree, const std::string& name, size_t configuration,
                     Build& build) try {
  const Json model = read_code_model_file(tree.folder());
  const fs::path source_folder = text_member(model.at("paths"), "source");
  CommandReader reader(build.notes);
  PlaceFinder places(source_folder);
  std::map<std::string, std::string> archives;  // By id.
  std::map<std::string, Strings> dependencies;
  for (const Json& entry : model.at("configurations")) {
    if (text_member(entry, "name") != name) continue;
    for (const Json& listed : entry.at("targets")) {
      const Json target =
          read_json(api_folder(tree.folder()) / "reply" / text_member(listed, "jsonFile"));
      read_target(target, source_folder, tree, configuration, reader, places, build);

      const std::string target_name = text_member(target, "name");
      if (is_one_of(text_member(target, "type"), {"STATIC_LIBRARY", "OBJECT_LIBRARY"})) {
        archives[text_member(target, "id")] = target_name;
      }
      Strings& ids = dependencies[target_name];
      for (const Json& other : member(target, "dependencies"))
        ids.push_back(text_member(other, "id"));
    }
  }
  for (const auto& [target, ids] : dependencies) {
    auto& linked = build.targets[{configuration, target}].linked;
    for (const std::string& id : ids) {
      if (archives.count(id) != 0) linked.emplace(configuration, archives.at(id));
    }
  }
  read_configured_headers(tree, configuration, build);
  tree.add_feature_macros(build);
} catch (const Json::exception& error) {
  throw Error("CMake's description of {} is damaged ({}). Configure that folder again.",
              tree.folder().string(), error.what());
}

}  // namespace cuda_debug
