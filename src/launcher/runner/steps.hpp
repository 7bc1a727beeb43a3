// Runs a plan's steps, leaving out those whose kept result is still right.
#pragma once

#include <functional>

#include "launcher/plan/plan.hpp"
#include "launcher/runner/jobs.hpp"
#include "launcher/runner/store.hpp"

namespace cuda_debug::launcher {

struct Compiled {
  std::string object;
  std::string output;  ///< What nvcc would have printed, and likewise `errors`.
  std::string errors;
  Strings kept;  ///< For the log: the parts that were not made anew.
};

/// Writes only to `scratch` and `store`. Throws if a step fails. `when_preprocessed` is called
/// while the front ends run.
Compiled run_steps(const Plan& plan, const fs::path& scratch, const Store& store, Jobs& jobs,
                   const std::function<void()>& when_preprocessed);

}  // namespace cuda_debug::launcher
