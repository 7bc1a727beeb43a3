#include "setup/vscode.hpp"

#include "setup/json_file.hpp"
#include "util/error.hpp"

namespace cuda_debug {
namespace {

struct VsCodePart {
  const char* section;  ///< In the workspace; also the name of the file in .vscode/.
  const char* list;
  const char* key;
};

std::map<std::string, size_t> positions_by(const Json& entries, const char* key) {
  std::map<std::string, size_t> positions;
  for (size_t i = 0; entries.is_array() && i < entries.size(); ++i) {
    positions.try_emplace(text_member(entries[i], key), i);
  }
  return positions;
}

/// A value follows the build only while it is still what was merged last time: once the user has
/// changed it or written a comment in it, it is theirs.
void refresh_entry(JsonFile& file, const JsonFile::Pointer& where, const Json& fresh,
                   const Json& last, Strings& kept) {
  const Json& theirs = file.content().at(where);
  for (const auto& field : fresh.items()) {
    const Json& now = member(theirs, field.key());
    const Json& before = member(last, field.key());
    // Members in another order are the same value.
    const auto same = [](const Json& a, const Json& b) {
      return nlohmann::json(a) == nlohmann::json(b);
    };
    if (same(now, field.value()) || same(before, field.value())) continue;
    if (same(now, before) && !last.is_null() && !file.has_comment_in(where / field.key())) {
      file.set(where / field.key(), field.value());
    } else {
      kept.push_back(field.key());
    }
  }
}

JsonFile merge_part(const VsCodePart& part, const Json& workspace, const Json& last_workspace,
                    const fs::path& folder, Strings& notes) {
  JsonFile file(folder / (std::string(part.section) + ".json"));
  const Json& section = member(workspace, part.section);
  const Json& last_entries = member(member(last_workspace, part.section), part.list);
  const auto theirs = positions_by(file.list(part.list), part.key);
  const auto last = positions_by(last_entries, part.key);
  const JsonFile::Pointer list = JsonFile::Pointer() / part.list;

  if (!file.content().contains("version") && section.contains("version")) {
    file.set(JsonFile::Pointer("/version"), section.at("version"));
  }
  for (const Json& entry : member(section, part.list)) {
    const std::string name = text_member(entry, part.key);
    if (name.empty())
      throw Error("the workspace has an entry with no {}. Configure again.", part.key);
    if (theirs.count(name) == 0) {
      file.append(list, entry);
      continue;
    }
    Strings kept;
    refresh_entry(file, list / theirs.at(name), entry,
                  last.count(name) != 0 ? last_entries[last.at(name)] : Json(), kept);
    if (kept.empty()) continue;
    notes.push_back(
        fmt::format("note: kept your {} in \"{}\". For the build's own, delete that entry "
                    "and run this again.",
                    join(kept, ", "), name));
  }
  return file;
}

}  // namespace

Strings merge_vscode_entries(const fs::path& build_folder) {
  const fs::path source = build_folder / "cuda-debug.code-workspace";
  if (!is_file(source)) {
    throw Error(
        "{} does not exist. Name a build folder that was configured with the module, such as "
        "build/debug-x64.",
        source.string());
  }
  const Json workspace = JsonFile(source).content();
  const Json& folders = member(workspace, "folders");
  const std::string first =
      folders.is_array() && !folders.empty() ? text_member(folders[0], "path") : "";
  if (first.empty() || !is_folder(build_folder / first)) {
    throw Error("{} names no project folder that exists. Configure again.", source.string());
  }
  const fs::path folder = (build_folder / first / ".vscode").lexically_normal();
  const fs::path record = build_folder / "cuda-debug.merged.json";
  const Json last = JsonFile(record).content();

  // Both files are read before either is written, so a refusal changes nothing.
  Strings notes;
  const std::vector<JsonFile> files = {
      merge_part({"launch", "configurations", "name"}, workspace, last, folder, notes),
      merge_part({"tasks", "tasks", "label"}, workspace, last, folder, notes)};
  for (const JsonFile& file : files) file.require_savable();
  require_replaceable(record, read_bytes(source));
  remove_drafts(folder);
  Strings lines;
  for (const JsonFile& file : files) {
    lines.push_back(
        fmt::format("{} {}", file.save() ? "Updated" : "No change to", file.path().string()));
  }
  write_file(record, read_bytes(source));
  lines.insert(lines.end(), notes.begin(), notes.end());
  return lines;
}

}  // namespace cuda_debug
