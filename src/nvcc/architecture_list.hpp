// The spellings of CudaDebug_ARCHITECTURES, as nvcc's flags.
#pragma once

#include <functional>
#include <set>

#include "nvcc/toolkit.hpp"
#include "util/files.hpp"
#include "util/text.hpp"

namespace cuda_debug {

/// Such as 75 and 90a, from the compiler's own help.
std::set<std::string> supported_architectures(const fs::path& nvcc);

/// Asked only for `native`.
using GpuSource = std::function<Strings()>;

/// One -gencode word for each architecture. Throws Error for a list that cannot work.
Strings architecture_flags(const std::string& list, const std::set<std::string>& supported,
                           const GpuSource& gpus = gpu_architectures);

}  // namespace cuda_debug
