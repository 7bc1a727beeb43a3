#pragma once

#include "util/process.hpp"

namespace cuda_debug {

/// CMake's default generator needs make. Where there is only Ninja, this makes Ninja the default.
void use_ninja_without_make();

/// The cmake on PATH; an Error if there is none.
fs::path find_cmake();

/// Raises an Error that shows the end of CMake's output, unless it succeeded.
void require_configured(const ProcessResult& result, const std::string& what);

}  // namespace cuda_debug
