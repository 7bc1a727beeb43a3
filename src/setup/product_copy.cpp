#include "setup/product_copy.hpp"

#include <fmt/format.h>

#include "setup/checksum.hpp"
#include "setup/one_file.hpp"
#include "setup/presets.hpp"
#include "util/product.hpp"

namespace cuda_debug {
namespace {

constexpr const char* kModuleFile = "cmake/CudaDebugConfig.cmake";
constexpr const char* kBasePresetsFile = "presets/CudaDebugPresets.json";
/// The module's file ends with these lines, "<checksum> <file>". Its own covers what is above them.
constexpr std::string_view kChecksumsTitle =
    "\n# Checksums, by which `cuda-debug init` sees edits:\n";

void add_checksums(std::string_view lines, std::multimap<std::string, std::string>& checksums) {
  for (const std::string& line : split(replace_all(lines, "#", ""), '\n')) {
    const Strings words = split(line, ' ');
    if (words.size() == 2) checksums.emplace(words[1], words[0]);
  }
}

std::string read_copied(const fs::path& path) {
  return is_file(path) ? replace_all(read_bytes(path), "\r\n", "\n") : "";
}

/// The text before the module's checksums, and their lines.
std::pair<std::string, std::string> split_off_checksums(const std::string& text) {
  const size_t title = text.rfind(kChecksumsTitle);
  if (title == std::string::npos) return {text, ""};
  std::pair<std::string, std::string> parts = {text.substr(0, title), ""};
  for (const std::string& line : split(text.substr(title + kChecksumsTitle.size()), '\n')) {
    (line[0] == '#' ? parts.second : parts.first) += line + "\n";
  }
  return parts;
}

}  // namespace

ProductCopy::ProductCopy(fs::path folder) : folder_(std::move(folder)) {
  add_checksums(read_text(product_root() / "templates" / "copied-by-0.1.0.txt"), checksums_);
  add_checksums(split_off_checksums(read_copied(folder_ / kModuleFile)).second, checksums_);

  const std::map<std::string, std::string> ours = {
      {kModuleFile, module_as_one_file()},
      {kBasePresetsFile, read_copied(product_root() / kBasePresetsFile)}};
  std::string module = ours.at(kModuleFile) + std::string(kChecksumsTitle);
  for (const auto& [name, text] : ours) {
    module += fmt::format("# {} {}\n", edit_checksum(text), name);
    checksums_.emplace(name, edit_checksum(text));
  }

  plan_base_presets(ours.at(kBasePresetsFile));
  // Last, so that an interrupted run still has the checksums of the others.
  plan_replacement(kModuleFile, module);
  plan_removals();
  for (const auto& [name, text] : writes_) require_writable(folder_ / name);
  for (const fs::path& name : removals_) require_writable(folder_ / name);
}

bool ProductCopy::is_edited(const std::string& name) const {
  if (!is_file(folder_ / name)) return false;
  const std::string now = edit_checksum(split_off_checksums(read_copied(folder_ / name)).first);
  const auto [first, last] = checksums_.equal_range(name);
  return std::none_of(first, last, [&](const auto& known) { return known.second == now; });
}

void ProductCopy::plan_replacement(const std::string& name, const std::string& text) {
  if (read_copied(folder_ / name) == text) return;
  if (is_edited(name)) {
    const std::string theirs = read_bytes(folder_ / name);
    std::string kept = name + ".edited";
    while (is_file(folder_ / kept) && read_bytes(folder_ / kept) != theirs) kept += ".edited";
    writes_.emplace_back(kept, theirs);
    notes_.push_back(fmt::format("{0}/{1} had been edited. Your version is now {0}/{2}.",
                                 kProjectCopy, name, kept));
  }
  writes_.emplace_back(name, text);
}

void ProductCopy::plan_base_presets(const std::string& text) {
  if (!is_edited(kBasePresetsFile)) {
    plan_replacement(kBasePresetsFile, text);
    return;
  }
  const std::string merged =
      with_missing_presets(folder_ / kBasePresetsFile, product_root() / kBasePresetsFile);
  if (merged != read_bytes(folder_ / kBasePresetsFile)) {
    writes_.emplace_back(kBasePresetsFile, merged);
  }
  notes_.push_back(
      fmt::format("{}/{} has been edited, so its presets were kept and only missing ones added. "
                  "For this release's own, delete the file and run this again.",
                  kProjectCopy, kBasePresetsFile));
}

void ProductCopy::plan_removals() {
  if (!is_folder(folder_)) return;
  Strings edited;
  for (const auto& entry : fs::recursive_directory_iterator(folder_)) {
    const std::string name = entry.path().lexically_relative(folder_).generic_string();
    if (is_draft(entry.path())) removals_.emplace_back(name);
    // The project's own sources may include a header, so only the module's files go.
    if (checksums_.count(name) == 0 || !is_file(entry.path()) || starts_with(name, "include/") ||
        is_one_of(name, {kModuleFile, kBasePresetsFile})) {
      continue;
    }
    if (is_edited(name)) {
      edited.push_back(name);
    } else {
      removals_.emplace_back(name);
    }
  }
  std::sort(edited.begin(), edited.end());
  for (const std::string& name : edited) {
    notes_.push_back(
        fmt::format("{}/{} has been edited, so it was kept. The module no longer reads it.",
                    kProjectCopy, name));
  }
}

ProductCopy::Changes ProductCopy::update() const {
  for (const auto& [name, text] : writes_) write_file(folder_ / name, text);
  for (fs::path name : removals_) {
    fs::remove(folder_ / name);
    std::error_code not_empty;
    do {
      name = name.parent_path();
    } while (!name.empty() && fs::remove(folder_ / name, not_empty));
  }
  return {writes_.size(), removals_.size()};
}

}  // namespace cuda_debug
