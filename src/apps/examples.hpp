#pragma once

#include "util/command_line.hpp"

namespace cuda_debug {

/// Gives each subcommand the examples that its --help shows.
void add_examples(std::vector<Subcommand>& subcommands);

}  // namespace cuda_debug
