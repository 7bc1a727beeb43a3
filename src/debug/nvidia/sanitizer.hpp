// The one place that knows compute-sanitizer's command line.
#pragma once

#include "util/process.hpp"

namespace cuda_debug {

class Sanitizer {
 public:
  /// Asks the installed one which options it has. An Error if there is none.
  Sanitizer();

  /// Whether that tool can write a dump that holds the faulting thread's variables.
  bool can_dump(const std::string& tool) const;

  /// How to run `command` under `tool`, with the reports going to `log`. With a `dump`, the program
  /// ends at its first fault, and leaves `<dump>.<pid>`.
  ProcessSpec command_for(const std::string& tool, const Strings& command, const fs::path& log,
                          const std::optional<fs::path>& dump) const;

  /// An Error if one of the log's remarks shows that the program ran unchecked, or had no GPU.
  static void require_checked(const Strings& remarks);

 private:
  fs::path program_;
  std::map<std::string, bool> takes_value_;  ///< For each option that it has.
};

}  // namespace cuda_debug
