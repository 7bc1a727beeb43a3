#include "launcher/session/build_lock.hpp"

#include <iostream>

#include "launcher/session/variables.hpp"
#include "util/process.hpp"

#ifndef _WIN32
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>
#endif

namespace cuda_debug::launcher {

BuildLock::BuildLock([[maybe_unused]] const fs::path& folder) {
#ifndef _WIN32
  if (!environment(kSessionVariable).empty()) return;
  fs::create_directories(folder);
  descriptor_ = open((folder / "lock").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666);
  if (flock(descriptor_, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) return;
  std::cerr << "Waiting for another `cuda-debug build` in this folder...\n";
  flock(descriptor_, LOCK_EX);
#endif
}

BuildLock::~BuildLock() {
#ifndef _WIN32
  if (descriptor_ >= 0) close(descriptor_);
#endif
}

}  // namespace cuda_debug::launcher
