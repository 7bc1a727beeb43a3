#pragma once

#include "report/fault.hpp"
#include "report/finding.hpp"

namespace cuda_debug {

Finding describe_fault(const Fault& fault);

/// Puts a log's faults in the place of the findings that only saw their symptoms. A failed launch
/// whose cause the report knows joins that finding.
void add_logged_faults(const std::vector<Fault>& faults, Report& report);

}  // namespace cuda_debug
