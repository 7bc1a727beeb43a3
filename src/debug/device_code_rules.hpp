#pragma once

#include "report/binary.hpp"
#include "report/finding.hpp"

namespace cuda_debug {

/// 86 for 86, 8.6, sm_86 or compute_86; an Error for anything else.
int read_gpu_number(const std::string& text);

/// Whether a GPU such as 86 can load code such as sm_80, sm_90a or compute_75.
bool gpu_can_run(int gpu, const std::string& architecture);

/// Adds a finding if the GPU cannot run some kernels, unless `gpu` is 0, and notes on what a
/// debugger will make of them.
void check_device_code(const Binary& binary, int gpu, Report& report);

}  // namespace cuda_debug
