#pragma once

#include "nvcc/options/options.hpp"
#include "util/files.hpp"

namespace cuda_debug {

/// The macros of a header's #define and #undef lines, without its include guard. A branch of an #if
/// is left out where the condition is a number, or a macro that the header itself set to one.
/// `shown_as` is the header's name in each macro's origin.
Macros read_header_macros(const fs::path& header, const std::string& shown_as);

}  // namespace cuda_debug
