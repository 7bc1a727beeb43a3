#pragma once

#include "util/error.hpp"

namespace cuda_debug::launcher {

/// The launcher cannot vouch for its own way of doing this call, so nvcc must do it.
class NotUnderstood : public Error {
 public:
  using Error::Error;
};

}  // namespace cuda_debug::launcher
