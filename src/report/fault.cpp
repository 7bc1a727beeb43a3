#include "report/fault.hpp"

#include <fmt/format.h>

#include "util/regex.hpp"

namespace cuda_debug {

std::string index_text(const Index3& index) {
  return fmt::format("({},{},{})", index[0], index[1], index[2]);
}

std::string Frame::position() const {
  return file.empty() ? "" : fmt::format("{}:{}", file_name(file), line);
}

size_t Fault::own_depth() const {
  static const Regex toolkit_header(
      R"(/targets/[^/]+/include/|/(?:local|opt)/cuda[^/]*/|/nvidia/\w+/include/|Computing Toolkit)"
      R"(|(?:^|[/\\])(?:sm_\d+_\w+|device_\w*functions|cuda_(?:fp|bf)\d+|mma)\.hpp$)");
  for (size_t depth = 0; depth < stack.size(); ++depth) {
    if (!stack[depth].file.empty() && !toolkit_header.found_in(stack[depth].file)) return depth;
  }
  return 0;
}

const Frame* Fault::place() const {
  if (!stack.empty()) return &stack[own_depth()];
  return is_at_host_call && !host_stack.empty() ? &host_stack.front() : nullptr;
}

}  // namespace cuda_debug
