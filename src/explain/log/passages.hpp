#pragma once

#include <functional>
#include <istream>

#include "explain/log/log.hpp"

namespace cuda_debug {

/// Streams a log in passages of bounded size. What only quotes errors is left out: source lines
/// that a compiler echoes, and the text of CMake's warnings.
void read_log(
    std::istream& log, const std::string& name, const std::function<void(const Passage&)>& take,
    const std::function<void(size_t)>& progress = [](size_t) {});

}  // namespace cuda_debug
