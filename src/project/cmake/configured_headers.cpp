#include "project/cmake/configured_headers.hpp"

#include "project/header.hpp"

namespace cuda_debug {

std::vector<fs::path> find_headers(const fs::path& folder) {
  std::vector<fs::path> headers;
  fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied);
  for (; entry != fs::recursive_directory_iterator(); ++entry) {
    const std::string name = entry->path().filename().string();
    std::error_code ignored;
    if (entry->is_directory(ignored)) {
      const bool fetched =
          entry->path().parent_path().filename() == "_deps" && ends_with(name, "-src");
      if (starts_with(name, ".") || is_one_of(name, {"CMakeFiles", "vcpkg_installed"}) || fetched ||
          CMakeTree::is_at(entry->path())) {
        entry.disable_recursion_pending();
      }
    } else if (is_one_of(lower(entry->path().extension().string()),
                         {".h", ".hh", ".hpp", ".hxx", ".cuh", ".inc", ".inl"}) &&
               entry->is_regular_file(ignored)) {
      headers.push_back(entry->path());
    }
  }
  std::sort(headers.begin(), headers.end());
  return headers;
}

void add_configured_header(const fs::path& header, const std::string& shown_as,
                           const CMakeTree& tree, size_t configuration, Build& build) {
  Options options;
  options.macros = read_header_macros(header, shown_as);
  for (auto& [name, macro] : options.macros) macro.value = tree.portable(macro.value);
  build.compiles.push_back({configuration, "", shown_as, Language::kConfiguredHeader,
                            std::make_shared<const Options>(std::move(options))});
}

void read_configured_headers(const CMakeTree& tree, size_t configuration, Build& build) {
  const std::string own = build.configurations[configuration].name;
  const Strings all = split(tree.variable("CMAKE_CONFIGURATION_TYPES"), ';');
  for (const fs::path& header : find_headers(tree.folder())) {
    // file(GENERATE) writes one copy for each configuration, with its name somewhere in the path.
    const std::string path = header.lexically_relative(tree.folder()).generic_string();
    const std::string shared =
        replace_all(replace_all(path, own, "<config>"), lower(own), "<config>");
    const auto is_in_path = [&](const std::string& name) { return contains(path, name); };
    if (shared == path && std::any_of(all.begin(), all.end(), is_in_path)) continue;

    const size_t first = build.compiles.size();
    add_configured_header(header, "<build>/" + path, tree, configuration, build);
    // A name such as debug.h is the same file in every configuration, so both readings are kept.
    if (shared != path) {
      build.compiles.push_back(build.compiles[first]);
      build.compiles.back().source = "<build>/" + shared;
    }
  }
}

}  // namespace cuda_debug
