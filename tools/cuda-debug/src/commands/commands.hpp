// Each command joins readers to rules. None of them prints its result.
#pragma once

#include <functional>
#include <istream>

#include "findings/finding.hpp"
#include "rules/audit.hpp"

namespace cuda_debug {

/// Told, a line at a time, about work that takes long.
using Progress = std::function<void(const std::string&)>;

Report run_audit(const Strings& paths, const Strings& cmake_arguments,
                 const AuditSettings& settings, const Progress& progress);

Report run_explain(std::istream& log, const std::string& name, const Progress& progress);

}  // namespace cuda_debug
