#pragma once

#include <chrono>
#include <optional>
#include <string>

#include "support/files.hpp"
#include "support/text.hpp"

namespace cuda_debug {

struct ProcessResult {
  bool timed_out = false;
  int status = 0;
  std::string output;  ///< Standard output and standard error together.

  bool succeeded() const { return !timed_out && status == 0; }
};

/// Runs a program with no shell and no input.
ProcessResult run_process(const fs::path& program, const Strings& arguments,
                          std::chrono::seconds limit = std::chrono::hours(24));

/// Looks in `first`, then along PATH.
std::optional<fs::path> find_program(const std::string& name,
                                     const std::vector<fs::path>& first = {});

/// "" if it is not set.
std::string environment(const std::string& name);

/// The folders of a variable such as PATH.
std::vector<fs::path> environment_folders(const std::string& name);

void set_environment(const std::string& name, const std::string& value);

}  // namespace cuda_debug
