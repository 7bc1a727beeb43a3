#pragma once

#include "util/text.hpp"

namespace cuda_debug {

enum class Quoting {
  kPosix,    ///< As sh reads quotes and backslashes; nothing is expanded.
  kWindows,  ///< As a program's C runtime reads its command line.
  kNvcc,     ///< As nvcc reads an options file or NVCC_APPEND_FLAGS.
};

/// A quote that is never closed runs to the end.
Strings split_words(std::string_view command, Quoting quoting);

}  // namespace cuda_debug
