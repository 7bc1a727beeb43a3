#include "launcher/register_cap.hpp"

#include "launcher/session/project_files.hpp"
#include "util/regex.hpp"
#include "util/text.hpp"

namespace cuda_debug::launcher {
namespace {

constexpr int kMostRegisters = 255;

int plain_number(const std::string& text) {
  static const Regex number(R"(^[1-9]\d{0,3}$)");
  return number.found_in(text) ? std::stoi(text) : 0;
}

int round_up(int number, int step) { return (number + step - 1) / step * step; }

/// A bound that is no plain number is taken as the tightest that is usual: 1,024 threads, and two
/// such blocks on a multiprocessor with 65,536 registers.
int registers_within(bool is_register_count, const Strings& arguments) {
  int threads = arguments.empty() ? 0 : plain_number(arguments[0]);
  if (threads != 0 && is_register_count) return threads;
  if (threads == 0) threads = 1024;
  if (arguments.size() > 1 && arguments[1] != "0") {
    const int blocks = plain_number(arguments[1]);
    threads = blocks != 0 ? round_up(threads, 32) * blocks : 2048;
  }
  return 65536 / round_up(std::min(threads, 2048), 128) / 8 * 8;
}

int tighter(int one, int other) { return one == 0 || (other != 0 && other < one) ? other : one; }

}  // namespace

int registers_within_bounds(const std::string& code) {
  static const Regex bound(
      R"((?:define[ \t]+\w+(*SKIP)(*FAIL))|__(launch_bounds|maxnreg)__\s*\(([^);]*))");
  int cap = 0;
  for (auto found = bound.search(code); !found.empty(); found = bound.search(code, found[0].end)) {
    const Strings arguments =
        split(code.substr(found[2].begin, found[2].end - found[2].begin), ',');
    const int registers = registers_within(code[found[1].begin] == 'm', arguments);
    if (registers < kMostRegisters) cap = tighter(cap, registers);
  }
  return cap;
}

int register_cap_below(const std::vector<fs::path>& folders) {
  int cap = 0;
  for_each_project_file(folders, [&](const fs::path& file) {
    if (is_one_of(file.extension().string(),
                  {".cu", ".cuh", ".h", ".hh", ".hpp", ".inl", ".inc"}) &&
        std::ifstream(file)) {
      cap = tighter(cap, registers_within_bounds(read_bytes(file)));
    }
  });
  return cap;
}

}  // namespace cuda_debug::launcher
