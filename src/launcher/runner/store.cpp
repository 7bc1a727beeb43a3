#include "launcher/runner/store.hpp"

#include <sstream>

#include "launcher/settings.hpp"
#include "util/error.hpp"

namespace cuda_debug::launcher {
namespace {

// Each folder is trimmed alone, so that no compile has to list them all.
constexpr std::uintmax_t kFolders = 16;
constexpr std::uintmax_t kLeastCharge = std::uintmax_t{64} << 10U;
constexpr std::uintmax_t kDefaultMegabytes = 4096;
constexpr std::string_view kExtension = ".kept";

/// The sizes and checksums that show a file to be whole.
std::string header(const std::vector<std::string_view>& parts) {
  std::string line = CUDA_DEBUG_VERSION;
  for (const std::string_view part : parts) {
    line += fmt::format(" {} {}", part.size(), short_name(part));
  }
  return line + "\n";
}

void trim_folder(const fs::path& folder, std::uintmax_t limit) {
  std::vector<std::pair<fs::file_time_type, fs::path>> files;
  std::error_code ignored;
  for (const fs::path& file : list_folder(folder)) {
    // Drafts that a killed launcher left are ours too.
    if (contains(file.filename().string(), kExtension)) {
      files.emplace_back(fs::last_write_time(file, ignored), file);
    }
  }
  std::sort(files.rbegin(), files.rend());
  std::uintmax_t total = 0;
  for (const auto& [time, file] : files) {
    std::error_code gone;
    const std::uintmax_t size = fs::file_size(file, gone);
    if (!gone) total += std::max(size, kLeastCharge);
    if (total > limit) fs::remove(file, ignored);
  }
}

}  // namespace

fs::path Store::file_of(const std::string& step) const {
  const std::string name = short_name(owner_ + "\n" + step);
  return folder_ / name.substr(0, 1) / (name + std::string(kExtension));
}

std::optional<Strings> Store::find(const std::string& step, size_t count) const try {
  const fs::path file = file_of(step);
  if (!is_file(file)) return std::nullopt;
  const std::string bytes = read_bytes(file);
  const std::string line = bytes.substr(0, bytes.find('\n') + 1);
  std::istringstream fields(line);
  std::string word;
  fields >> word;
  std::vector<std::string_view> parts;
  for (size_t at = line.size(), size = 0; fields >> size >> word; at += size) {
    parts.push_back(std::string_view(bytes).substr(at, size));
  }
  if (parts.size() != count || header(parts) != line) return std::nullopt;
  std::error_code ignored;
  fs::last_write_time(file, fs::file_time_type::clock::now(), ignored);
  return Strings(parts.begin(), parts.end());
} catch (const std::exception&) {
  return std::nullopt;
}

void Store::keep(const std::string& step, const std::vector<std::string_view>& parts) const try {
  const fs::path file = file_of(step);
  const std::string bytes = header(parts) + join(parts, "");
  if (bytes.size() <= limit_ / kFolders) write_file(file, bytes);
  trim_folder(file.parent_path(), limit_ / kFolders);
} catch (const std::exception&) {
  return;
}

std::uintmax_t store_limit() {
  return number_setting("CUDA_DEBUG_CACHE_MB").value_or(kDefaultMegabytes) << 20U;
}

}  // namespace cuda_debug::launcher
