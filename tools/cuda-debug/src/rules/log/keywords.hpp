#pragma once

#include <cstdint>
#include <vector>

#include "support/text.hpp"

namespace cuda_debug {

/// Finds which of many keywords a text holds, in any letter case and in one pass. Most of a log
/// holds none, and so never meets a regular expression.
class KeywordSearch {
 public:
  static constexpr size_t kShortest = sizeof(uint32_t);

  /// `keywords` are in lower case, and outlive this object.
  explicit KeywordSearch(const Strings& keywords);

  /// One flag for each keyword; empty if the text holds none.
  std::vector<bool> find_in(std::string_view text) const;

 private:
  const Strings& keywords_;
  std::vector<uint16_t> first_with_hash_;  ///< A keyword's position plus one; 0 ends a chain.
  std::vector<uint16_t> next_with_hash_;
};

}  // namespace cuda_debug
