#pragma once

#include "project/cmake/tree.hpp"

namespace cuda_debug {

/// The headers below a folder, leaving out hidden folders, CMake's own and other build trees.
std::vector<fs::path> find_headers(const fs::path& folder);

/// Adds one header as the configuration sees it now; `shown_as` pairs it with the others' copies.
void add_configured_header(const fs::path& header, const std::string& shown_as,
                           const CMakeTree& tree, size_t configuration, Build& build);

/// Adds the headers that configuring wrote in the tree.
void read_configured_headers(const CMakeTree& tree, size_t configuration, Build& build);

}  // namespace cuda_debug
