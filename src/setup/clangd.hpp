#pragma once

#include <optional>

#include "util/files.hpp"
#include "util/text.hpp"

namespace cuda_debug {

/// A project's .clangd, with a marked part on top that lets clangd read nvcc's commands. The rest
/// of the file stays as it is, and so does that part once the user has edited it.
class ClangdFile {
 public:
  /// Changes nothing. `build_folder` is relative to the project, and need not exist yet.
  ClangdFile(const fs::path& project, const std::string& build_folder);

  /// True if the file changed.
  bool save() const { return text_ && write_file(path_, *text_); }

  const Strings& notes() const { return notes_; }

 private:
  fs::path path_;
  std::optional<std::string> text_;
  Strings notes_;
};

}  // namespace cuda_debug
