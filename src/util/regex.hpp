#pragma once

#include <memory>
#include <string>
#include <vector>

namespace cuda_debug {

/// A PCRE2 pattern, matched against bytes. Unlike std::regex it does not overflow the stack on a
/// long line.
class Regex {
 public:
  struct Span {
    size_t begin = 0;
    size_t end = 0;
  };

  explicit Regex(const std::string& pattern);

  /// The first match at or after `from`, then its groups; empty if there is none.
  std::vector<Span> search(const std::string& text, size_t from = 0) const;

  bool found_in(const std::string& text) const { return !search(text).empty(); }

  /// The text of the first match and of its groups; empty if there is none.
  std::vector<std::string> groups(const std::string& text) const;

 private:
  struct Compiled;
  std::shared_ptr<const Compiled> compiled_;
};

}  // namespace cuda_debug
