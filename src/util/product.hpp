#pragma once

#include "util/files.hpp"

namespace cuda_debug {

/// Where `init` puts a project's copy of the product.
inline constexpr const char* kProjectCopy = ".cuda-debug";

/// The folder that holds cmake/, presets/, templates/ and include/: ../share/CudaDebug from an
/// installed program, or the checkout named by cuda-debug.root beside one in a build tree.
const fs::path& product_root();

/// A file of the facts that the module and the tool share.
fs::path data_file(const char* name);

}  // namespace cuda_debug
