// The one place that knows cuobjdump's command line and listing.
#pragma once

#include <functional>

#include "report/binary.hpp"
#include "util/files.hpp"

namespace cuda_debug {

/// Reads a program, a library, an object or a cubin. `progress` is told the number of kernels so
/// far. A file with no device code gives no architectures.
Binary read_device_code(const fs::path& file, const std::function<void(size_t)>& progress);

}  // namespace cuda_debug
