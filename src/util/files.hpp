#pragma once

#include <filesystem>
#include <fstream>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cuda_debug {

namespace fs = std::filesystem;

/// False also where the path cannot be examined.
bool is_file(const fs::path& path);
bool is_folder(const fs::path& path);

/// The entries of a folder, sorted; none if it cannot be read.
std::vector<fs::path> list_folder(const fs::path& folder);

/// Finds a path as Windows would: with either slash and in any letter case.
std::optional<fs::path> find_windows_path(const fs::path& folder, const std::string& path);

std::ifstream open_file(const fs::path& path);
std::string read_bytes(const fs::path& path);

/// The file as UTF-8, with no byte-order mark.
std::string read_text(const fs::path& path);

/// Replaces the file atomically, through any symbolic link and with its permissions. Returns false,
/// and touches nothing, if it already holds these bytes. An Error if it is read-only.
bool write_file(const fs::path& path, const std::string& bytes);

/// An Error if the file exists and is read-only, even for a user whom the system would let write.
void require_writable(const fs::path& path);

/// The same, unless the file already holds these bytes.
void require_replaceable(const fs::path& path, const std::string& bytes);

/// A draft is the hidden file that write_file leaves beside its target if it is killed.
bool is_draft(const fs::path& path);
void remove_drafts(const fs::path& folder);

/// A new private folder that is removed with this object.
class ScratchFolder {
 public:
  ScratchFolder();
  ~ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;

  const fs::path& path() const { return path_; }

 private:
  fs::path path_;
};

}  // namespace cuda_debug
