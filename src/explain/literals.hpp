#pragma once

#include "util/text.hpp"

namespace cuda_debug {

/// Plain texts, in lower case and without spaces, of which each match of a regular expression holds
/// at least one. Of all such sets it is the one whose shortest text is longest; empty if none is.
Strings required_literals(std::string_view pattern);

}  // namespace cuda_debug
