#pragma once

#include <optional>

#include "explain/log/log.hpp"
#include "report/finding.hpp"

namespace cuda_debug {

/// CMake configures a compiler from one toolkit and libraries from another with no error, so no
/// signature can see it: it shows only in two status lines that disagree.
class TwoToolkits {
 public:
  void read(const LogLine& line);
  std::optional<Finding> finding() const { return finding_; }

 private:
  struct Sighting {
    std::string version;
    LogLine line;
  };

  std::optional<Sighting> compiler_;
  std::optional<Sighting> libraries_;
  std::optional<Finding> finding_;
};

}  // namespace cuda_debug
