#include "debug/device_code_rules.hpp"

#include <fmt/format.h>

#include <functional>
#include <map>
#include <set>

#include "nvcc/kernel_name.hpp"
#include "util/error.hpp"
#include "util/regex.hpp"

namespace cuda_debug {
namespace {

using KernelCopies = std::map<std::string, std::vector<const KernelCode*>>;

/// The count and some names of the kernels whose copies all meet `test`; "" if there are none.
template <typename Test>
std::string kernels_that(const KernelCopies& kernels, const Test& test) {
  constexpr size_t kNamed = 3;
  size_t count = 0;
  Strings names;
  for (const auto& [name, copies] : kernels) {
    if (!test(copies)) continue;
    ++count;
    if (names.size() <= kNamed) add_once(names, bare_name(name));
  }
  if (count == 0) return "";
  if (names.size() > kNamed) names.back() = "...";
  return fmt::format("{} of {} ({})", count, count_of(kernels.size(), "kernel"), join(names, ", "));
}

bool is_machine_code(const KernelCode* code) { return starts_with(code->architecture, "sm_"); }

/// Leaves each kernel the copies that the GPU would load: PTX only where no machine code fits.
void keep_loadable(KernelCopies& kernels, int gpu) {
  for (auto& [name, copies] : kernels) {
    const auto drop = [&list = copies](const auto& test) {
      list.erase(std::remove_if(list.begin(), list.end(), test), list.end());
    };
    drop([&](const KernelCode* code) { return !gpu_can_run(gpu, code->architecture); });
    if (std::any_of(copies.begin(), copies.end(), is_machine_code))
      drop(std::not_fn(is_machine_code));
  }
}

void check_fit(const Binary& binary, const KernelCopies& loadable, int gpu, Report& report) {
  const std::string name = file_name(binary.path);
  const std::string lost =
      kernels_that(loadable, [](const auto& copies) { return copies.empty(); });
  if (!lost.empty()) {
    Finding finding;
    finding.rule = "no-kernel-image";
    finding.message = fmt::format("{}: an sm_{} GPU cannot run {}.", name, gpu, lost);
    finding.evidence = {"it holds " + join(binary.architectures, ", ")};
    finding.fix = fmt::format("Compile with -gencode arch=compute_{0},code=sm_{0}.", gpu);
    finding.module_fix = fmt::format("Add {} to CudaDebug_ARCHITECTURES.", gpu);
    report.findings.push_back(std::move(finding));
  }
  const std::string from_ptx = kernels_that(
      loadable, [](const auto& copies) { return !copies.empty() && !is_machine_code(copies[0]); });
  if (!from_ptx.empty()) {
    report.notes.push_back(
        fmt::format("{}: on sm_{} the driver must first compile {} from PTX, for which it must be "
                    "as new as the "
                    "toolkit.",
                    name, gpu, from_ptx));
  }
}

void note_debug_detail(const Binary& binary, const KernelCopies& kernels, Report& report) {
  const auto note = [&](const std::set<DebugDetail>& wanted, const char* text) {
    const std::string which = kernels_that(kernels, [&](const auto& copies) {
      std::set<DebugDetail> details;
      for (const KernelCode* code : copies) details.insert(code->detail);
      return wanted.empty() ? details.size() > 1 : details == wanted;
    });
    if (!which.empty()) {
      report.notes.push_back(fmt::format("{}: {}: {}", file_name(binary.path), which, text));
    }
  };
  note({DebugDetail::kNone},
       "no debug information, so a breakpoint at a line does not hit. Build in Debug, and name the "
       "kernel to `cuda-debug focus` if a focus is set.");
  note({DebugDetail::kLines},
       "lines only, so breakpoints hit but show no locals. `cuda-debug focus` gives a kernel -G.");
  note({},
       "copies with different debug information, so what a breakpoint shows depends on the file "
       "that launches it. `cuda-debug focus` with the kernel's name gives -G to each copy.");
}

}  // namespace

int read_gpu_number(const std::string& text) {
  static const Regex spelling(R"(^(?:sm_?|compute_)?([1-9]\d?)\.?(\d)[af]?$)");
  const Strings found = spelling.groups(lower(text));
  if (found.empty()) {
    throw Error(
        "--gpu {} is no architecture. Write it as 86, 8.6 or sm_86; `cuda-debug doctor` "
        "shows this machine's.",
        text);
  }
  return std::stoi(found[1] + found[2]);
}

bool gpu_can_run(int gpu, const std::string& architecture) {
  static const Regex parts(R"(^(sm|compute)_(\d{1,4})([af]?)$)");
  const Strings found = parts.groups(architecture);
  if (found.empty()) return false;
  const int number = std::stoi(found[2]);
  if (found[3] == "a") return gpu == number;
  const bool crosses_families = found[1] == "compute" && found[3].empty();
  return gpu >= number && (crosses_families || gpu / 10 == number / 10);
}

void check_device_code(const Binary& binary, int gpu, Report& report) {
  KernelCopies kernels;
  for (const KernelCode& code : binary.kernels) kernels[code.name].push_back(&code);
  if (gpu != 0) {
    keep_loadable(kernels, gpu);
    check_fit(binary, kernels, gpu, report);
  }
  note_debug_detail(binary, kernels, report);
}

}  // namespace cuda_debug
