#include "debug/bisect_search.hpp"

namespace cuda_debug {
namespace {

/// The shortest run of suspects that flips the test ends with a culprit. With that one kept, the
/// search goes on among those before it.
Suspects find_one_group(const Suspects& suspects,
                        const std::function<bool(const Suspects&)>& flips) {
  Strings left(suspects.begin(), suspects.end());
  Suspects group;
  do {
    size_t too_few = 0;
    size_t enough = left.size();
    while (enough - too_few > 1) {
      const size_t middle = (too_few + enough) / 2;
      Suspects tried = group;
      tried.insert(left.begin(), left.begin() + static_cast<std::ptrdiff_t>(middle));
      (flips(tried) ? enough : too_few) = middle;
    }
    group.insert(left[enough - 1]);
    left.resize(enough - 1);
  } while (!left.empty() && !flips(group));
  return group;
}

}  // namespace

std::vector<Suspects> find_culprits(Suspects suspects,
                                    const std::function<bool(const Suspects&)>& flips) {
  std::vector<Suspects> groups;
  do {
    groups.push_back(find_one_group(suspects, flips));
    for (const std::string& culprit : groups.back()) suspects.erase(culprit);
  } while (!suspects.empty() && flips(suspects));
  return groups;
}

}  // namespace cuda_debug
