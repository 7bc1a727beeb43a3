#include "launcher/runner/jobs.hpp"

#include <fcntl.h>
#include <sched.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <sstream>
#include <tuple>

#include "launcher/settings.hpp"
#include "util/process.hpp"
#include "util/regex.hpp"

namespace cuda_debug::launcher {
namespace {

size_t usable_cores() {
  cpu_set_t cores;
  return sched_getaffinity(0, sizeof cores, &cores) == 0 ? static_cast<size_t>(CPU_COUNT(&cores))
                                                         : 1;
}

/// 0 unless `path` is a pipe.
ino_t pipe_number(const std::string& path) {
  struct stat status {};
  return stat(path.c_str(), &status) == 0 && S_ISFIFO(status.st_mode) ? status.st_ino : 0;
}

bool is_inherited(const std::string& descriptor) {
  return fcntl(std::atoi(descriptor.c_str()), F_GETFD) == 0;
}

/// Ninja has no job server of its own, and tells its commands nothing, so its -j is read from
/// /proc.
std::optional<size_t> limit_of_ninja() {
  static const Regex ninja(R"(^\d+ \((ninja|).*\) \S (\d+))");
  static const Regex limit(R"((?s).*\0-j\0?([1-9]\d{0,5})\0)");
  for (std::string process = std::to_string(getppid());;) {
    std::string status;
    std::getline(std::ifstream("/proc/" + process + "/stat"), status);
    const Strings found = ninja.groups(status);
    if (found.empty()) return std::nullopt;
    std::ostringstream command;
    if (!found[1].empty()) command << std::ifstream("/proc/" + process + "/cmdline").rdbuf();
    if (const Strings jobs = limit.groups(command.str()); !jobs.empty()) return std::stoul(jobs[1]);
    process = found[2];
  }
}

}  // namespace

Jobs::Jobs(fs::path lock_folder) : lock_folder_(std::move(lock_folder)), cores_(usable_cores()) {
  const std::string flags = environment("MAKEFLAGS");
  const Strings limit = Regex(R"((?:^| )-j(\d{1,6})\b)").groups(flags);
  if (!limit.empty()) cores_ = std::min<size_t>(cores_, std::stoul(limit[1]));
  cores_ = std::min(cores_, limit_of_ninja().value_or(cores_));
  const Strings server = Regex(R"(.*--jobserver-(?:auth|fds)=(\S+))").groups(flags);
  if (const auto chosen = number_setting("CUDA_DEBUG_JOBS")) {
    cores_ = *chosen;
  } else if (!server.empty()) {
    join_server(server[1]);
  }
  std::error_code ignored;
  if (server_ < 0) fs::create_directories(lock_folder_, ignored);
}

Jobs::~Jobs() {
  hold_tokens(0);
  hold_cores(0);
  if (server_ >= 0) close(server_);
}

// Before 4.4, make names its descriptors even to commands for which it closes them, so the numbers
// count only if they are two ends of one pipe. That is opened anew, so that reading it without
// waiting does not change the descriptor that make reads.
void Jobs::join_server(const std::string& address) {
  const Strings ends = split(address, ',');
  std::string path;
  if (starts_with(address, "fifo:")) {
    path = address.substr(address.find(':') + 1);
  } else if (ends.size() == 2 && is_inherited(ends[0]) &&
             pipe_number("/proc/self/fd/" + ends[0]) == pipe_number("/proc/self/fd/" + ends[1])) {
    path = "/proc/self/fd/" + ends[0];
  }
  if (pipe_number(path) != 0) server_ = open(path.c_str(), O_RDWR | O_NONBLOCK | O_CLOEXEC);
}

void Jobs::hold_tokens(size_t wanted) {
  for (char token = 0; tokens_.size() < wanted && read(server_, &token, 1) == 1;) tokens_ += token;
  for (; tokens_.size() > wanted; tokens_.pop_back()) {
    std::ignore = write(server_, &tokens_.back(), 1);
  }
}

// The system frees a lock when its holder dies, however it dies.
void Jobs::hold_cores(size_t wanted) {
  for (size_t core = 0; core < cores_ && locks_.size() < wanted; ++core) {
    const fs::path file = lock_folder_ / std::to_string(core);
    const int lock = open(file.c_str(), O_RDONLY | O_CREAT | O_CLOEXEC, 0666);
    if (lock < 0) break;
    if (flock(lock, LOCK_EX | LOCK_NB) == 0) {
      locks_.push_back(lock);
    } else {
      close(lock);
    }
  }
  for (; locks_.size() > wanted; locks_.pop_back()) close(locks_.back());
}

size_t Jobs::hold(size_t wanted) {
  wanted = std::max<size_t>(wanted, 1);
  if (server_ >= 0) {
    hold_tokens(wanted - 1);
    return tokens_.size() + 1;
  }
  hold_cores(wanted);
  return std::max<size_t>(locks_.size(), 1);
}

}  // namespace cuda_debug::launcher
