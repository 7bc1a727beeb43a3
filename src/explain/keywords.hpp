#pragma once

#include <cstdint>
#include <vector>

#include "util/text.hpp"

namespace cuda_debug {

/// Finds in one pass which of many patterns can match a text, by the plain words that each needs.
/// Most of a log holds none, and so never meets a regular expression.
class KeywordSearch {
 public:
  KeywordSearch();

  /// Returns the pattern's number. A pattern that needs no word of four bytes is an Error.
  size_t add(const std::string& pattern);

  /// One flag for each pattern; empty if none can match. `text` has no white space.
  std::vector<bool> candidates_in(std::string_view text) const;

 private:
  struct Keyword {
    std::string text;
    std::vector<size_t> patterns;
    uint16_t next_with_hash;
  };

  size_t patterns_ = 0;
  std::vector<Keyword> keywords_;
  std::vector<uint16_t> first_with_hash_;  ///< A keyword's position plus one; 0 ends a chain.
};

}  // namespace cuda_debug
