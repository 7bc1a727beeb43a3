// `cuda-debug explain`: the causes of the failures in a log.
#pragma once

#include <istream>
#include "report/finding.hpp"
#include "report/progress.hpp"

namespace cuda_debug {

Report run_explain(std::istream& log, const std::string& name, const Progress& progress);

}  // namespace cuda_debug
