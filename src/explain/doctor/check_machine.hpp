#pragma once

#include "report/finding.hpp"
#include "report/machine.hpp"

namespace cuda_debug {

/// What stops a build or a debugger is a finding. What is only absent, such as a GPU, is a note.
Report check_machine(const Machine& machine);

}  // namespace cuda_debug
