#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <string>
#include <string_view>

namespace cuda_debug {

/// Tells text that we wrote from text that was edited since. It is FNV-1a, without the carriage
/// returns that Git may add. Users' files store it, so it can never change.
inline std::string edit_checksum(std::string_view text) {
  uint64_t sum = 0xcbf29ce484222325U;
  for (const char c : text) {
    if (c != '\r') sum = (sum ^ static_cast<unsigned char>(c)) * 0x100000001b3U;
  }
  return fmt::format("{:016x}", sum);
}

}  // namespace cuda_debug
