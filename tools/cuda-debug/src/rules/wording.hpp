// What the rules' messages have in common.
#pragma once

#include <utility>

#include "findings/finding.hpp"
#include "model/build.hpp"

namespace cuda_debug {

struct Fixes {
  std::string cmake;
  std::string visual_studio;
  std::string module;
};

/// A finding with the fix for the build system of `compile`.
Finding make_finding(std::string rule, Severity severity, std::string message, const Fixes& fixes,
                     const Build& build, const Compile& compile);

/// Who has which value, such as Debug and "sm_75".
using Sides = std::vector<std::pair<std::string, std::string>>;

/// "sm_75 in Debug; sm_86 in Release, MinSizeRel"
std::string describe_sides(const Sides& sides);

/// "defined", "not defined" or the value, for describe_sides.
std::string describe_macro(const Options& options, const std::string& name);

}  // namespace cuda_debug
