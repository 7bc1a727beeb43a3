// `cuda-debug audit`: joins the readers to the rules.
#pragma once

#include "audit/rules/rules.hpp"
#include "report/progress.hpp"

namespace cuda_debug {

Report run_audit(const Strings& paths, const Strings& cmake_arguments,
                 const AuditSettings& settings, const Progress& progress);

}  // namespace cuda_debug
