#pragma once

#include "audit/msbuild/evaluation.hpp"
#include "nvcc/options/options.hpp"
#include "project/command.hpp"

namespace cuda_debug {

/// A model of the command that Visual Studio's and NVIDIA's build rules make for an item.
Options options_of(const Item& item, const Evaluation& project, CommandReader& reader);

}  // namespace cuda_debug
