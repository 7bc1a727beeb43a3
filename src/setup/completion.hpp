// Shell completion. The scripts only pass the words on, so they follow the command line's
// definition.
#pragma once

#include <optional>

#include "util/command_line.hpp"

namespace cuda_debug {

std::string completion_script(const std::string& shell);

/// Answers a script's call, `--complete=<word at the cursor> <word before it>...`. With an empty
/// answer the shell offers files. Nothing if the arguments are not such a call.
std::optional<Strings> complete(const CommandLine& line, const Strings& arguments);

}  // namespace cuda_debug
