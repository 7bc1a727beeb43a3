#include "rules/log/keywords.hpp"

#include <cstring>

namespace cuda_debug {
namespace {

constexpr unsigned kHashBits = 14;

size_t hash_of_start(const char* text) {
  uint32_t start = 0;
  std::memcpy(&start, text, sizeof start);
  return ((start | 0x20202020U) * 2654435761U) >> (32U - kHashBits);
}

}  // namespace

KeywordSearch::KeywordSearch(const Strings& keywords)
    : keywords_(keywords), first_with_hash_(size_t{1} << kHashBits) {
  for (const std::string& keyword : keywords) {
    uint16_t& first = first_with_hash_[hash_of_start(keyword.data())];
    next_with_hash_.push_back(first);
    first = static_cast<uint16_t>(next_with_hash_.size());
  }
}

std::vector<bool> KeywordSearch::find_in(std::string_view text) const {
  const auto same = [](char wanted, char seen) { return wanted == to_lower(seen); };
  std::vector<bool> found;
  for (size_t at = 0; at + kShortest <= text.size(); ++at) {
    for (size_t entry = first_with_hash_[hash_of_start(&text[at])]; entry != 0;
         entry = next_with_hash_[entry - 1]) {
      const std::string& keyword = keywords_[entry - 1];
      const std::string_view seen = text.substr(at, keyword.size());
      if (!std::equal(keyword.begin(), keyword.end(), seen.begin(), seen.end(), same)) continue;
      found.resize(keywords_.size());
      found[entry - 1] = true;
    }
  }
  return found;
}

}  // namespace cuda_debug
