#pragma once

#include <map>

#include "util/files.hpp"

namespace cuda_debug {

/// The text of each file below `folder`, with LF line ends, by its path from there.
std::map<std::string, std::string> read_folder(const fs::path& folder);

/// The module, with all that it reads, as one CMake file that unpacks itself into the build tree.
std::string module_as_one_file();

}  // namespace cuda_debug
