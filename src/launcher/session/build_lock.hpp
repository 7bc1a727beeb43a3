#pragma once

#include "util/files.hpp"

namespace cuda_debug::launcher {

/// Two builds in one folder would change the times of each other's files, so the second waits.
/// A build inside another does not, and on Windows none does.
class BuildLock {
 public:
  explicit BuildLock(const fs::path& folder);
  ~BuildLock();
  BuildLock(const BuildLock&) = delete;
  BuildLock& operator=(const BuildLock&) = delete;

 private:
  int descriptor_ = -1;
};

}  // namespace cuda_debug::launcher
