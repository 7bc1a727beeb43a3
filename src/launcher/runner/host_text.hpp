#pragma once

#include <optional>
#include <string>

namespace cuda_debug::launcher {

/// What the host compiler sees of cudafe++'s output, which holds the device code under `#if 0`.
/// None if the text makes the compiler or the assembler read any file but the stub.
std::optional<std::string> host_text(std::string_view split_source);

}  // namespace cuda_debug::launcher
