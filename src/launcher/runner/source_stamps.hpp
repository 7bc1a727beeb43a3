// ptxas writes each source file's time and size into the line table, and profilers compare them
// with the file. Machine code that is kept over an edit must get the new ones.
#pragma once

#include <optional>
#include <string>

namespace cuda_debug::launcher {

/// One line for each file that the PTX names, with its present time and size.
std::string source_stamps(std::string_view ptx);

/// `cubin` with the stamps `now` in place of `then`; none if that takes more than overwriting.
std::optional<std::string> restamp(std::string cubin, const std::string& then,
                                   const std::string& now);

}  // namespace cuda_debug::launcher
