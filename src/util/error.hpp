#pragma once

#include <fmt/format.h>

#include <stdexcept>
#include <utility>

namespace cuda_debug {

/// The job cannot be done: exit status 2. The text names the cause and, where there is one, the
/// fix.
class Error : public std::runtime_error {
 public:
  template <typename... Args>
  explicit Error(fmt::format_string<Args...> format, Args&&... args)
      : std::runtime_error(fmt::format(format, std::forward<Args>(args)...)) {}
};

}  // namespace cuda_debug
