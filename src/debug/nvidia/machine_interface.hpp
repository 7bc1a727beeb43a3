#pragma once

#include "util/json.hpp"

namespace cuda_debug {

/// The results of a `^done,...` line of GDB's machine interface, as an object whose leaves are
/// strings. Null for any other line. A line that is cut short gives what it has.
Json read_mi_result(std::string_view line);

}  // namespace cuda_debug
