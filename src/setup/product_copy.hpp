#pragma once

#include <map>

#include "util/files.hpp"
#include "util/text.hpp"

namespace cuda_debug {

/// Brings a project's .cuda-debug up to date. A file is replaced or removed only if it is still as
/// some release wrote it; the user's own files and edits stay.
class ProductCopy {
 public:
  struct Changes {
    size_t written = 0;
    size_t removed = 0;
  };

  /// Changes nothing. An Error if a file that has to change is read-only.
  explicit ProductCopy(fs::path folder);

  Changes update() const;

  /// What became of the edited files.
  const Strings& notes() const { return notes_; }

 private:
  bool is_edited(const std::string& name) const;
  void plan_replacement(const std::string& name, const std::string& text);
  void plan_base_presets(const std::string& text);
  void plan_removals();

  fs::path folder_;
  std::multimap<std::string, std::string> checksums_;  ///< Of what releases wrote, by file.
  std::vector<std::pair<std::string, std::string>> writes_;
  std::vector<fs::path> removals_;
  Strings notes_;
};

}  // namespace cuda_debug
