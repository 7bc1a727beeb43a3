#pragma once

#include <set>

#include "util/text.hpp"

namespace cuda_debug {

/// The few of `known` that are most like `name`, the nearest first.
Strings nearest_names(const std::string& name, const std::set<std::string>& known);

}  // namespace cuda_debug
