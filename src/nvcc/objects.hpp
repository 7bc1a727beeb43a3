// What the symbols of an object file tell of its kernels.
#pragma once

#include <set>
#include <string>
#include "util/files.hpp"

namespace cuda_debug {

/// nvcc's objects name the file that the host compiler was given.
bool is_from_nvcc(const fs::path& object);

/// The symbols of the host stubs of an object's kernel templates, but for CUB's and Thrust's.
std::set<std::string> kernel_templates(const fs::path& object);

/// Whether the object file has a symbol that is named like the kernel, as "scale", "ops::scale" or
/// a whole signature. A file that only launches it from elsewhere has one too.
bool names_kernel(const fs::path& object, const std::string& kernel);

}  // namespace cuda_debug
