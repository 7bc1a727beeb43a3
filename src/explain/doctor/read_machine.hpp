#pragma once

#include "report/machine.hpp"

namespace cuda_debug {

/// Asks the module what it finds and would choose, then tries the debugging tools.
Machine read_machine();

/// Starts a tool with `arguments` and reads its version from what it prints.
Machine::Program try_program(const fs::path& path, const Strings& arguments);

/// cuDNN's libX.so and libX.so.8 where they are files although libX.so.8.9.7 is beside them.
std::vector<Machine::CopiedLink> find_copied_links(const fs::path& folder);

}  // namespace cuda_debug
