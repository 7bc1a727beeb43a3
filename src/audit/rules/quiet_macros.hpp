#pragma once

#include "audit/rules/rules.hpp"

namespace cuda_debug {

/// True if the macro's difference between these compiles is meant, or changes nothing.
bool is_quiet_difference(const Build& build, const Twins& twins, const std::string& name);

}  // namespace cuda_debug
