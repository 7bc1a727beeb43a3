#pragma once

#include "report/fault.hpp"
#include "util/json.hpp"

namespace cuda_debug {

/// The labelled rows that go below a finding's first line.
std::vector<std::pair<std::string, std::string>> fault_rows(const Fault& fault);

Json fault_json(const Fault& fault);

}  // namespace cuda_debug
