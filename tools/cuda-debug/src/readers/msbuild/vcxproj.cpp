#include "readers/msbuild/vcxproj.hpp"

#include "readers/msbuild/evaluation.hpp"
#include "readers/msbuild/item_commands.hpp"
#include "support/error.hpp"

namespace cuda_debug {
namespace {

Strings listed_configurations(const Element& project) {
  Strings names;
  for (const Element& group : project.children) {
    for (const Element& item : group.children) {
      if (item.name == "projectconfiguration") add_once(names, item.attribute("include"));
    }
  }
  return names;
}

}  // namespace

void read_vcxproj(const fs::path& file, Build& build) {
  const fs::path path = fs::canonical(file);
  const Element project = read_project_file(file);
  const Strings listed = listed_configurations(project);
  if (listed.empty()) throw Error("{} lists no <ProjectConfiguration>", file.string());
  add_once(build.notes,
           "Visual Studio's and NVIDIA's own property sheets were not read; their usual defaults "
           "were assumed.");

  CommandReader reader(build.notes);
  for (const std::string& entry : listed) {
    const size_t bar = std::min(entry.find('|'), entry.size());
    const Configuration configuration{entry.substr(0, bar),
                                      entry.substr(std::min(bar + 1, entry.size())), path.string(),
                                      file.string(), BuildSystem::kMsBuild};
    const size_t index = build.add(configuration);
    Evaluation evaluation(path, project, configuration.name, configuration.platform,
                          settings_that_matter(), build.notes);
    for (const Item& item : evaluation.items()) {
      if (lower(item.metadata.get("excludedfrombuild")) == "true") continue;
      const Language language = item.type == "cudacompile"                    ? Language::kCuda
                                : language_of_file(item.path) == Language::kC ? Language::kC
                                                                              : Language::kCxx;
      build.compiles.push_back(
          {index, path.stem().string(), item.path, language,
           std::make_shared<const Options>(options_of(item, evaluation, reader))});
    }
  }
}

}  // namespace cuda_debug
