#include "util/files.hpp"

#include <algorithm>
#include <random>

#include "util/encoding.hpp"
#include "util/error.hpp"
#include "util/text.hpp"

namespace cuda_debug {
namespace {

constexpr size_t kLargestFile = size_t{1} << 30U;
constexpr const char* kDraftPrefix = ".cuda-debug-draft-";

std::string random_suffix() {
  std::random_device random;
  return fmt::format("{:08x}{:08x}", random(), random());
}

size_t size_within_limit(const fs::path& path) {
  if (!is_file(path)) throw Error("{} is not a regular file", path.string());
  const auto size = fs::file_size(path);
  if (size > kLargestFile) throw Error("{} is larger than the limit of 1 GiB", path.string());
  return static_cast<size_t>(size);
}

}  // namespace

bool is_file(const fs::path& path) {
  std::error_code ignored;
  return fs::is_regular_file(path, ignored);
}

bool is_folder(const fs::path& path) {
  std::error_code ignored;
  return fs::is_directory(path, ignored);
}

std::vector<fs::path> list_folder(const fs::path& folder) {
  std::error_code ignored;
  std::vector<fs::path> entries;
  for (const auto& entry : fs::directory_iterator(folder, ignored)) entries.push_back(entry.path());
  std::sort(entries.begin(), entries.end());
  return entries;
}

std::optional<fs::path> find_windows_path(const fs::path& folder, const std::string& path) {
  if (trim(path).empty()) return std::nullopt;
  const fs::path wanted = (folder / replace_all(trim(path), "\\", "/")).lexically_normal();
  fs::path found = wanted.root_path();
  for (const fs::path& part : wanted.relative_path()) {
    if (is_file(found / part) || is_folder(found / part)) {
      found /= part;
      continue;
    }
    const std::vector<fs::path> entries = list_folder(found);
    const auto entry = std::find_if(entries.begin(), entries.end(), [&](const fs::path& other) {
      return lower(other.filename().string()) == lower(part.string());
    });
    if (entry == entries.end()) return std::nullopt;
    found = *entry;
  }
  return found;
}

std::ifstream open_file(const fs::path& path) {
  if (is_folder(path)) throw Error("{} is a folder, not a file", path.string());
  if (!fs::exists(path)) throw Error("{} does not exist", path.string());
  std::ifstream stream(path, std::ios::binary);
  if (!stream) throw Error("cannot read {}; check its permissions", path.string());
  return stream;
}

std::string read_bytes(const fs::path& path) {
  std::ifstream stream = open_file(path);
  std::string bytes(size_within_limit(path), '\0');
  if (!stream.read(bytes.data(), static_cast<std::streamsize>(bytes.size()))) {
    throw Error("cannot read all of {}", path.string());
  }
  return bytes;
}

std::string read_text(const fs::path& path) {
  std::ifstream bytes = open_file(path);
  std::string text;
  text.reserve(size_within_limit(path));
  TextStream stream(bytes);
  for (std::string piece; stream.read(piece);) text += piece;
  return text;
}

bool write_file(const fs::path& path, const std::string& bytes) {
  const bool replaces = is_file(path);
  if (replaces && read_bytes(path) == bytes) return false;
  require_writable(path);

  const fs::path target = fs::weakly_canonical(fs::absolute(path));
  const fs::path draft = target.parent_path() / (kDraftPrefix + random_suffix());
  std::error_code failure;
  fs::create_directories(target.parent_path(), failure);
  std::ofstream stream(draft, std::ios::binary);
  stream << bytes;
  stream.close();
  if (stream && replaces) fs::permissions(draft, fs::status(target).permissions(), failure);
  if (stream && !failure) fs::rename(draft, target, failure);
  if (!stream || failure) {
    fs::remove(draft, failure);
    throw Error("cannot write {}; check the folder's permissions and free space", path.string());
  }
  return true;
}

void require_writable(const fs::path& path) {
  if (!is_file(path)) return;
  constexpr auto kAnyWrite =
      fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
  if ((fs::status(path).permissions() & kAnyWrite) == fs::perms::none ||
      !std::ofstream(path, std::ios::app)) {
    throw Error("{} is read-only. Make it writable, or check it out, and try again.",
                path.string());
  }
}

void require_replaceable(const fs::path& path, const std::string& bytes) {
  if (is_file(path) && read_bytes(path) != bytes) require_writable(path);
}

bool is_draft(const fs::path& path) { return starts_with(path.filename().string(), kDraftPrefix); }

void remove_drafts(const fs::path& folder) {
  for (const fs::path& entry : list_folder(folder)) {
    if (is_draft(entry)) fs::remove(entry);
  }
}

ScratchFolder::ScratchFolder()
    : path_(fs::canonical(fs::temp_directory_path()) / ("cuda-debug-" + random_suffix())) {
  if (!fs::create_directory(path_)) throw Error("cannot create {}", path_.string());
  fs::permissions(path_, fs::perms::owner_all);
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

}  // namespace cuda_debug
