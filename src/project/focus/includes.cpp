#include "project/focus/includes.hpp"

namespace cuda_debug {

const std::set<fs::path>& IncludeGraph::files_of(const FocusUnit& unit) {
  const auto [known, is_new] = files_.try_emplace(&unit);
  std::set<fs::path>& files = known->second;
  std::vector<fs::path> waiting;
  const auto reach = [&](const fs::path& path) {
    const fs::path& file = real_file(path);
    if (!file.empty() && files.insert(file).second) waiting.push_back(file);
    return !file.empty();
  };
  if (is_new) reach(unit.source);
  std::set<std::string> searched;
  while (!waiting.empty()) {
    const fs::path file = std::move(waiting.back());
    waiting.pop_back();
    for (const std::string& name : outline(file).includes) {
      if (reach(file.parent_path() / name) || !searched.insert(name).second) continue;
      for (const fs::path& folder : unit.include_folders) {
        if (reach(folder / name)) break;
      }
    }
  }
  return files;
}

const Outline& IncludeGraph::outline(const fs::path& file) {
  const auto [known, is_new] = outlines_.try_emplace(file);
  if (is_new) known->second = read_outline(read_text(file));
  return known->second;
}

const fs::path& IncludeGraph::real_file(const fs::path& path) {
  const auto [known, is_new] = real_files_.try_emplace(path.string());
  if (is_new && is_file(path)) known->second = fs::canonical(path);
  return known->second;
}

}  // namespace cuda_debug
