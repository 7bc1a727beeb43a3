// nvcc in the commands that a project runs itself: custom build tools, steps and build events.
#pragma once

#include "audit/msbuild/evaluation.hpp"
#include "project/command.hpp"

namespace cuda_debug {

struct CustomCompile {
  std::string source;
  Options options;
};

/// What the command of a CustomBuild item compiles with nvcc.
std::vector<CustomCompile> custom_compiles(const Item& item, const Evaluation& project,
                                           CommandReader& reader);

/// What the project's custom build step and build events compile with nvcc.
std::vector<CustomCompile> custom_compiles(const Evaluation& project, CommandReader& reader);

}  // namespace cuda_debug
