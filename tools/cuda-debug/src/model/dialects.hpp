// The parts of parse_options, one for each compiler's grammar.
#pragma once

#include "model/options.hpp"

namespace cuda_debug {

/// Applies NAME, NAME=value or NAME(parameters)=value.
void define_macro(std::string_view definition, Options& options);

/// GCC's and Clang's options; with `msvc`, also cl's, written with a slash or a dash.
void apply_host_options(const Strings& arguments, bool msvc, Options& options);

Options parse_nvcc_options(const Strings& arguments);
Options parse_clang_cuda_options(const Strings& arguments);

/// Notes what, among the options for ptxas, cannot go with -G.
void apply_ptxas_options(const Strings& arguments, Options& options);

}  // namespace cuda_debug
