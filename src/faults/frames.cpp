#include "faults/frames.hpp"

#include <cstdlib>

#include "nvcc/kernel_name.hpp"
#include "util/regex.hpp"

namespace cuda_debug {
namespace {

bool is_inside_cuda(const Frame& frame) {
  static const Regex library(R"(^(?:libcuda|libcudart|libsanitizer|nvcuda|cudart64)[._-])");
  static const Regex function(R"(^(?:_*cuda[A-Z]|cu[A-Z]|_*(?:lib)?cudart))");
  return library.found_in(file_name(frame.binary)) || function.found_in(bare_name(frame.function));
}

}  // namespace

Frame read_frame(std::string text) {
  static const Regex old_host(R"(^(.+) \((.*) \+ 0x\w+\) \[0x\w+\]$)");
  static const Regex address(R"( ?\[0x\w+\](?: in (.+))?$)");
  static const Regex decoration(R"(^(?:0x\w+ in |\[clone .*?\] ))");
  static const Regex file_last(R"(^(.*?)(?:\+0x\w+)? in (.+):(\d{1,9})$)");
  static const Regex file_first(R"(^(.+?):(\d{1,9}):(.*)$)");
  static const Regex no_file(R"(^(.*?)(?:\+0x\w+)?$)");

  if (const Strings old = old_host.groups(text); !old.empty()) return {old[2], "", 0, old[1]};
  std::string binary;
  if (const Strings found = address.groups(text); !found.empty()) {
    if (found.size() > 1) binary = found[1];
    text.resize(text.size() - found[0].size());
  }
  if (const auto found = decoration.search(text); !found.empty()) text.erase(0, found[0].end);
  if (const Strings parts = file_last.groups(text); !parts.empty()) {
    return {parts[1], parts[2], std::stoul(parts[3]), binary};
  }
  if (const Strings parts = file_first.groups(text); !parts.empty()) {
    return {parts[3], parts[1], std::stoul(parts[2]), binary};
  }
  const Strings parts = no_file.groups(text);
  return {parts.empty() ? text : parts[1], "", 0, binary};
}

Index3 read_index(const std::string& text) {
  Index3 index = {};
  const Strings numbers = split(text, ',');
  for (size_t axis = 0; axis < std::min(index.size(), numbers.size()); ++axis) {
    index[axis] = static_cast<unsigned>(std::strtoul(numbers[axis].c_str(), nullptr, 10));
  }
  return index;
}

void trim_host_stack(Fault& fault, const std::string& call) {
  static const Regex stub(R"(^__device_stub_(_Z\w+))");
  std::vector<Frame>& frames = fault.host_stack;
  bool saw_stub = false;
  auto own = frames.begin();
  for (; own != frames.end(); ++own) {
    const Strings symbol = stub.groups(own->function);
    if (!symbol.empty() && fault.kernel.empty()) fault.kernel = demangled(symbol[1]);
    const bool is_stub =
        contains(own->function, "device_stub") ||
        (!fault.kernel.empty() && bare_name(own->function) == bare_name(fault.kernel));
    if (!is_stub && !is_inside_cuda(*own)) break;
    saw_stub = saw_stub || is_stub;
  }
  frames.erase(frames.begin(), own);
  // In a shortened backtrace of <<<>>>, the first frame may be the kernel's stub or its caller.
  fault.is_at_host_call = saw_stub || call != "cudaLaunchKernel";
}

}  // namespace cuda_debug
