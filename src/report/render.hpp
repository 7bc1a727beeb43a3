#pragma once

#include <string>

#include "report/finding.hpp"
#include "report/machine.hpp"

namespace cuda_debug {

/// `machine` is null for every command but doctor.
std::string render_text(const Report& report, const Machine* machine, bool colour);
std::string render_json(const Report& report, const Machine* machine);

/// SARIF 2.1.0. Files below `root` are named relative to it, as code hosts need.
std::string render_sarif(const Report& report, const std::string& root, const char* version);

}  // namespace cuda_debug
