#pragma once

#include "support/text.hpp"

namespace cuda_debug {

enum class Quoting {
  kPosix,    ///< As sh reads quotes and backslashes; nothing is expanded.
  kWindows,  ///< As a program's C runtime reads its command line.
};

/// A quote that is never closed runs to the end.
Strings split_words(std::string_view command, Quoting quoting);

/// Splits one of nvcc's list values at the commas that are neither `\,` nor in double quotes.
Strings split_nvcc_list(std::string_view value);

}  // namespace cuda_debug
