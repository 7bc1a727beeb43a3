#pragma once

#include "nvcc/options/options.hpp"
#include "util/json.hpp"
#include "util/shell_words.hpp"

namespace cuda_debug {

/// Finds the lines of a CMake project that gave a compile its options.
class PlaceFinder {
 public:
  explicit PlaceFinder(fs::path source_folder) : source_folder_(std::move(source_folder)) {}

  /// `group` is a compile group of `target` in the file API's reply.
  void add_places(const Json& group, const Json& target, Quoting quoting, Options& options);

 private:
  Place place_at(const std::string& file, size_t line) const;
  Place backtrace_of(const Json& item, const Json& target) const;
  void add_variable_flags(const Strings& words, const Json& target, Options& options);
  Place line_with(const std::string& file, const std::string& word);

  fs::path source_folder_;
  std::map<std::string, Strings> lines_;
  std::map<std::pair<std::string, std::string>, size_t> found_;
};

}  // namespace cuda_debug
