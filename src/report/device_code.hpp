#pragma once

#include "report/binary.hpp"
#include "util/json.hpp"

namespace cuda_debug {

std::string device_code_text(const Binary& binary);

/// Adds "binaries" and "kernels".
void add_device_code_json(const std::vector<Binary>& binaries, Json& document);

}  // namespace cuda_debug
