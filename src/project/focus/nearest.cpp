#include "project/focus/nearest.hpp"

#include <numeric>

namespace cuda_debug {
namespace {

size_t edits_between(const std::string& from, const std::string& to) {
  std::vector<size_t> costs(to.size() + 1);
  std::iota(costs.begin(), costs.end(), size_t{0});
  for (const char c : from) {
    size_t diagonal = costs[0]++;
    for (size_t at = 1; at < costs.size(); ++at) {
      const size_t replaced = diagonal + (c == to[at - 1] ? 0 : 1);
      diagonal = costs[at];
      costs[at] = std::min({replaced, costs[at] + 1, costs[at - 1] + 1});
    }
  }
  return costs.back();
}

}  // namespace

Strings nearest_names(const std::string& name, const std::set<std::string>& known) {
  constexpr size_t kOffered = 4;
  constexpr size_t kFurtherEdits = 2;
  const std::string wanted = lower(name);
  std::set<std::pair<size_t, std::string>> ranked;
  for (const std::string& other : known) {
    const size_t edits = edits_between(wanted, lower(other));
    // A part of a long name is as good as a slip of one letter.
    ranked.emplace(contains(lower(other), wanted) ? std::min<size_t>(edits, 1) : edits, other);
  }
  Strings names;
  for (auto entry = ranked.begin(); entry != ranked.end() && names.size() < kOffered; ++entry) {
    if (entry->first > ranked.begin()->first + kFurtherEdits) break;
    names.push_back(entry->second);
  }
  return names;
}

}  // namespace cuda_debug
