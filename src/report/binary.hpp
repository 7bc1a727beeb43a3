// The device code that a built file holds.
#pragma once

#include <optional>

#include "util/text.hpp"

namespace cuda_debug {

enum class DebugDetail { kNone, kLines, kFull };

inline const char* detail_name(DebugDetail detail) {
  return detail == DebugDetail::kFull ? "full" : detail == DebugDetail::kLines ? "lines" : "none";
}

/// One kernel, compiled for one architecture.
struct KernelCode {
  std::string name;
  std::string architecture;  ///< sm_75 is machine code, compute_75 is PTX.
  DebugDetail detail = DebugDetail::kNone;
  std::optional<unsigned> registers;  ///< PTX has none yet.
};

struct Binary {
  std::string path;
  Strings architectures;
  std::vector<KernelCode> kernels;
  bool detail_is_by_image = false;  ///< And not by kernel, which one device link can mix.
};

}  // namespace cuda_debug
