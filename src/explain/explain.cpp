#include <fmt/format.h>

#include "explain/diagnosis.hpp"
#include "explain/explain.hpp"
#include "explain/log/commands.hpp"
#include "explain/log/passages.hpp"
#include "faults/fault_log.hpp"
#include "faults/findings.hpp"
#include "faults/source.hpp"

namespace cuda_debug {

Report run_explain(std::istream& log, const std::string& name, const Progress& progress) {
  constexpr size_t kMegabyte = size_t{1000} * 1000;
  constexpr size_t kStep = 100 * kMegabyte;
  size_t announced = 0;
  Diagnosis diagnosis;
  Build failed;
  FaultLog fault_log;
  read_log(
      log, name,
      [&](const Passage& passage) {
        for (const LogLine& line : passage) fault_log.read(line.text, line.number);
        if (diagnosis.read(passage)) read_nvcc_commands(passage, failed);
      },
      [&](size_t bytes) {
        if (bytes < announced + kStep) return;
        announced += kStep;
        progress(fmt::format("Read {} MB...", announced / kMegabyte));
      });
  Report report = diagnosis.report(failed);
  std::vector<Fault> faults = fault_log.faults();
  for (Fault& fault : faults) add_source(fault);
  add_logged_faults(faults, report);
  return report;
}

}  // namespace cuda_debug
