// The parts of parse_options, one for each compiler's grammar.
#pragma once

#include "nvcc/arguments.hpp"
#include "nvcc/options/options.hpp"

namespace cuda_debug {

/// Applies NAME, NAME=value or NAME(parameters)=value.
void define_macro(std::string_view definition, Options& options);

/// Adds an option to those that optimise the host's code.
void add_host_optimisation(const std::string& option, Options& options);

/// GCC's and Clang's options; with `msvc`, also cl's, written with a slash or a dash.
void apply_host_options(const Strings& arguments, bool msvc, Options& options);

Options parse_nvcc_options(const Strings& arguments);
Options parse_clang_cuda_options(const Strings& arguments);

/// Asks the option table about the argument, and about each option that it forwards.
void note_unfit_options(const Argument& argument, Options& options);

}  // namespace cuda_debug
