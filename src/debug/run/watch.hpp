#pragma once

#include "report/fault.hpp"
#include "util/process.hpp"

namespace cuda_debug {

struct WatchedRun {
  int status = 0;
  std::vector<Fault> faults;
  Strings remarks;
  std::string fatal_status;
  bool has_driver_log = false;
  std::vector<fs::path> dumps;
  bool dumps_were_cut = false;  ///< They passed the limit, and were deleted.
};

struct WatchSettings {
  /// Has sanitizer.log and dump.<pid>, if the program leaves them. The driver's log goes there too.
  fs::path scratch;
  bool keep_output_free = false;
  std::uintmax_t dump_limit = 0;  ///< In bytes, for all dumps together.
};

/// Runs the program with our own input and output, and gathers faults from its standard error and
/// from the logs.
WatchedRun watch_program(ProcessSpec spec, const WatchSettings& settings);

}  // namespace cuda_debug
