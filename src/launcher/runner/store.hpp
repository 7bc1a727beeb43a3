// The last result of each step, beside all that it was made from. A result is used only if those
// inputs are the same byte for byte, so no hash decides what is right.
#pragma once

#include <optional>

#include "util/files.hpp"
#include "util/text.hpp"

namespace cuda_debug::launcher {

/// Never fails: what cannot be read is not there, and what cannot be written is not kept.
class Store {
 public:
  /// `owner` tells one object's results from another's.
  Store(fs::path folder, std::uintmax_t limit, std::string owner)
      : folder_(std::move(folder)), limit_(limit), owner_(std::move(owner)) {}

  /// The `count` parts that keep() was last given for `step`.
  std::optional<Strings> find(const std::string& step, size_t count) const;

  void keep(const std::string& step, const std::vector<std::string_view>& parts) const;

 private:
  fs::path file_of(const std::string& step) const;

  fs::path folder_;
  std::uintmax_t limit_;
  std::string owner_;
};

/// CUDA_DEBUG_CACHE_MB, in bytes.
std::uintmax_t store_limit();

}  // namespace cuda_debug::launcher
