// Adds to a fault what the debugger tells, as far as that can be trusted.
#pragma once

#include "debug/nvidia/debugger.hpp"
#include "faults/source.hpp"
#include "report/fault.hpp"

namespace cuda_debug {

/// Adds the variables, unless the debugger stands in another thread or at another line.
void add_locals(Fault& fault, const StoppedThread& stopped);

/// Asks the file that launched the kernel whether its code has -G, where that is quick.
void check_device_debug(Fault& fault, const fs::path& program);

/// Completes an exception or an assert from the dump that the driver wrote. Such a dump has the
/// right warp, but neither the right lane nor values from the time of the fault.
void add_driver_dump(Fault& fault, const StoppedThread& stopped);

}  // namespace cuda_debug
