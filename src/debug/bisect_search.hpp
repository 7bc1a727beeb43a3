#pragma once

#include <functional>
#include <set>

#include "util/text.hpp"

namespace cuda_debug {

using Suspects = std::set<std::string>;

/// The smallest groups that each flip a test, none sharing a file, given that all `suspects`
/// together flip it and that none do not. Each file found takes a logarithmic number of questions.
std::vector<Suspects> find_culprits(Suspects suspects,
                                    const std::function<bool(const Suspects&)>& flips);

}  // namespace cuda_debug
