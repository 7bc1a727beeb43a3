#pragma once

#include <map>

#include "explain/sorting.hpp"
#include "explain/two_toolkits.hpp"
#include "project/build.hpp"

namespace cuda_debug {

/// Tells a log's causes from the errors that follow from them, in memory that does not grow with
/// the log.
class Diagnosis {
 public:
  /// True if the passage holds an error, so that its commands are worth reading.
  bool read(const Passage& passage);

  /// Causes come first, in the log's order. `failed` holds the commands of the failing passages.
  Report report(const Build& failed) const;

 private:
  struct Tally {
    size_t count = 0;
    std::vector<LogLine> first;

    void add(size_t line, const std::string& text);
    void add(const Tally& other);
  };
  struct CauseTally {
    Finding finding;
    Tally lines;
  };

  void add_cause(const SortedErrors::Cause& cause);
  std::vector<Finding> root_causes(Tally& unknown) const;
  std::optional<Finding> general_cause(Tally& unknown) const;
  Finding describe_unknown(const Tally& unknown, const Tally& echoes, bool alone) const;

  size_t lines_ = 0;
  bool mentions_cuda_ = false;
  std::optional<SortedErrors::Cause> general_;
  TwoToolkits toolkits_;
  std::map<const Signature*, std::map<std::string, CauseTally>> causes_;  ///< Then by message.
  std::map<std::vector<const Consequence*>, Tally> others_;
};

}  // namespace cuda_debug
