#include <fmt/core.h>

#include "commands/commands.hpp"
#include "readers/log/commands.hpp"
#include "readers/log/passages.hpp"
#include "rules/log/diagnosis.hpp"

namespace cuda_debug {

Report run_explain(std::istream& log, const std::string& name, const Progress& progress) {
  constexpr size_t kMegabyte = size_t{1000} * 1000;
  constexpr size_t kStep = 100 * kMegabyte;
  size_t announced = 0;
  Diagnosis diagnosis;
  Build failed;
  read_log(
      log, name,
      [&](const Passage& passage) {
        if (diagnosis.read(passage)) read_nvcc_commands(passage, failed);
      },
      [&](size_t bytes) {
        if (bytes < announced + kStep) return;
        announced += kStep;
        progress(fmt::format("Read {} MB...", announced / kMegabyte));
      });
  return diagnosis.report(failed);
}

}  // namespace cuda_debug
