#include "explain/keywords.hpp"

#include <cstring>

#include "explain/literals.hpp"
#include "util/error.hpp"

namespace cuda_debug {
namespace {

constexpr unsigned kHashBits = 16;
constexpr size_t kShortestKeyword = sizeof(uint32_t);

size_t hash_of_start(const char* text) {
  uint32_t start = 0;
  std::memcpy(&start, text, sizeof start);
  return ((start | 0x20202020U) * 2654435761U) >> (32U - kHashBits);
}

}  // namespace

KeywordSearch::KeywordSearch() : first_with_hash_(size_t{1} << kHashBits) {}

size_t KeywordSearch::add(const std::string& pattern) {
  const Strings literals = required_literals(pattern);
  const auto too_short = [](const std::string& text) { return text.size() < kShortestKeyword; };
  if (literals.empty() || std::any_of(literals.begin(), literals.end(), too_short)) {
    throw Error("the pattern {} needs {} plain characters in a row in each alternative", pattern,
                kShortestKeyword);
  }
  for (const std::string& literal : literals) {
    uint16_t& first = first_with_hash_[hash_of_start(literal.data())];
    size_t entry = first;
    while (entry != 0 && keywords_[entry - 1].text != literal)
      entry = keywords_[entry - 1].next_with_hash;
    if (entry == 0) {
      keywords_.push_back({literal, {}, first});
      entry = first = static_cast<uint16_t>(keywords_.size());
    }
    keywords_[entry - 1].patterns.push_back(patterns_);
  }
  return patterns_++;
}

std::vector<bool> KeywordSearch::candidates_in(std::string_view text) const {
  const auto same = [](char wanted, char seen) { return wanted == to_lower(seen); };
  std::vector<bool> candidates;
  for (size_t at = 0; at + kShortestKeyword <= text.size(); ++at) {
    for (size_t entry = first_with_hash_[hash_of_start(&text[at])]; entry != 0;
         entry = keywords_[entry - 1].next_with_hash) {
      const Keyword& keyword = keywords_[entry - 1];
      const std::string_view seen = text.substr(at, keyword.text.size());
      if (!std::equal(keyword.text.begin(), keyword.text.end(), seen.begin(), seen.end(), same))
        continue;
      candidates.resize(patterns_);
      for (const size_t pattern : keyword.patterns) candidates[pattern] = true;
    }
  }
  return candidates;
}

}  // namespace cuda_debug
