#pragma once

#include <string>

#include "findings/finding.hpp"
#include "model/machine.hpp"

namespace cuda_debug {

/// `machine` is null for every command but doctor.
std::string render_text(const Report& report, const Machine* machine, bool colour);
std::string render_json(const Report& report, const Machine* machine);

}  // namespace cuda_debug
