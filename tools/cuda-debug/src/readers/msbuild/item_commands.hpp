#pragma once

#include "model/options.hpp"
#include "readers/command.hpp"
#include "readers/msbuild/evaluation.hpp"

namespace cuda_debug {

/// The metadata that options_of reads.
const std::set<std::string>& settings_that_matter();

/// A model of the command that Visual Studio's and NVIDIA's build rules make for an item.
Options options_of(const Item& item, Evaluation& project, CommandReader& reader);

}  // namespace cuda_debug
