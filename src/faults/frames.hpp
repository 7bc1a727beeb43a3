// The ways in which compute-sanitizer, and cuda-memcheck before it, write a stack.
#pragma once

#include "report/fault.hpp"

namespace cuda_debug {

/// Reads what follows "at", "Device Frame:" or "Host Frame:".
Frame read_frame(std::string text);

/// Reads "4,0,0".
Index3 read_index(const std::string& text);

/// Leaves the host stack starting at the user's launch or call, and names the kernel if the frames
/// that nvcc generated for the launch tell it. `call` is the API function that failed, if any.
void trim_host_stack(Fault& fault, const std::string& call);

}  // namespace cuda_debug
