// The source code at a fault.
#pragma once

#include "report/fault.hpp"

namespace cuda_debug {

/// Empty if the file cannot be read here.
std::string source_of(const Frame& frame);

/// Adds the lines around the fault, if its file can be read here.
void add_source(Fault& fault);

}  // namespace cuda_debug
