// How many steps may run at once. The build gave this call one job; each further one is a token of
// make's or Ninja's job server or, where there is none, a core that no other launcher holds.
#pragma once

#include "util/files.hpp"

namespace cuda_debug::launcher {

class Jobs {
 public:
  explicit Jobs(fs::path lock_folder);
  ~Jobs();
  Jobs(const Jobs&) = delete;
  Jobs& operator=(const Jobs&) = delete;

  /// Takes or gives back jobs until it has `wanted`, without waiting. Returns how many it has,
  /// which is at least one.
  size_t hold(size_t wanted);

 private:
  void join_server(const std::string& address);
  void hold_tokens(size_t wanted);
  void hold_cores(size_t wanted);

  fs::path lock_folder_;
  size_t cores_ = 1;
  int server_ = -1;
  std::string tokens_;
  std::vector<int> locks_;
};

}  // namespace cuda_debug::launcher
