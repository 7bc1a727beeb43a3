#pragma once

#include "explain/log/log.hpp"
#include "util/regex.hpp"
#include "util/text.hpp"

namespace cuda_debug {

/// A passage with every space and line break taken out. A pattern that is squeezed likewise matches
/// however CMake, a console or a mail program has wrapped the text.
class SqueezedPassage {
 public:
  struct Match {
    size_t first = 0;  ///< Positions in the passage.
    size_t last = 0;
    Strings groups;  ///< With their spaces; the first, for the whole match, is left empty.
  };

  explicit SqueezedPassage(const Passage& passage);

  const std::string& text() const { return text_; }

  /// A group that ends the match stops at its first space or line break.
  std::vector<Match> find_all(const Regex& pattern) const;

 private:
  size_t line_at(size_t position) const;
  std::string original(Regex::Span span, bool one_word) const;

  const Passage& passage_;
  std::string text_;
  std::vector<size_t> line_starts_;
};

}  // namespace cuda_debug
