// How a command tells of work that takes long: a line at a time.
#pragma once

#include <functional>
#include <string>

namespace cuda_debug {

using Progress = std::function<void(const std::string&)>;

}  // namespace cuda_debug
