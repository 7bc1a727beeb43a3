#pragma once

#include <functional>
#include <istream>

#include "explain/log/log.hpp"

namespace cuda_debug {

/// Streams a log as clean lines: decoded, without colour codes, and without what MSBuild, IDEs and
/// CI services put before each line. An empty or binary log is an Error that names `name`.
/// `progress` is told the number of bytes read so far.
void read_log_lines(std::istream& log, const std::string& name,
                    const std::function<void(LogLine&&)>& take,
                    const std::function<void(size_t)>& progress);

}  // namespace cuda_debug
