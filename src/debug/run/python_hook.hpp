// Has each Python of the checked program load python/sitecustomize.py, which looks after PyTorch.
#pragma once

#include "util/process.hpp"

namespace cuda_debug {

void add_python_hook(ProcessSpec& spec, const fs::path& scratch);

/// What the hook had to say, once the program has ended.
Strings python_hook_notes(const fs::path& scratch);

}  // namespace cuda_debug
