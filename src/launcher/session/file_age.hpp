// Makes a file look out of date to Make, Ninja and setuptools, and undoes that.
#pragma once

#include <set>

#include "launcher/session/session.hpp"

namespace cuda_debug::launcher {

enum class FileState {
  kAsMade,
  kAged,
  kReplaced,
  kGone,
};

/// What has become of the file that `record` describes.
FileState state_of(const Record& record);

/// Gives each file that is as made a time before any source's.
void age(const std::vector<Record>& records, const std::set<fs::path>& ninja_logs);

/// Gives each aged file its true time back.
void unage(const std::vector<Record>& records, const std::set<fs::path>& ninja_logs);

}  // namespace cuda_debug::launcher
