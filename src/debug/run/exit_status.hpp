// compute-sanitizer exits 0 for a program that dies before its first CUDA call. So the program is
// started by this one, inside the sanitizer, and its status comes back in a file.
#pragma once

#include "util/process.hpp"

namespace cuda_debug {

inline constexpr std::string_view kRecordStatus = "--record-status";

/// A command that runs `command`, and then writes `file`.
Strings recording_status(const Strings& command, const fs::path& file);

/// What that command does. `words` are those after kRecordStatus.
int run_and_record_status(const Strings& words);

/// None if the program did not come to its end.
std::optional<int> recorded_status(const fs::path& file);

}  // namespace cuda_debug
