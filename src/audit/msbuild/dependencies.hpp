#pragma once

#include "audit/msbuild/evaluation.hpp"
#include "project/build.hpp"

namespace cuda_debug {

/// The libraries and folders that a project names, but for those that it would get anyway from
/// Visual Studio's and NVIDIA's rules.
std::vector<Dependency> dependencies_of(const Evaluation& project);

}  // namespace cuda_debug
