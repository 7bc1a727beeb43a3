#include "faults/fault_log.hpp"

#include <utility>

#include "faults/frames.hpp"
#include "faults/sanitizer_record.hpp"
#include "util/regex.hpp"

namespace cuda_debug {
namespace {

constexpr std::string_view kSanitizerPrefix = "========= ";
constexpr size_t kMostFaults = 50;
constexpr size_t kMostRecordLines = 200;

std::string site_of(const Frame& frame) {
  return frame.file.empty() ? frame.function : frame.position();
}

/// Equal for the reports of one fault.
std::string site_of(const Fault& fault) {
  if (fault.rival) {
    const std::string one = site_of(fault.stack.front());
    const std::string other = site_of(fault.rival->frame);
    return one < other ? one + other : other + one;
  }
  if (!fault.stack.empty()) return site_of(*fault.place());
  std::string site;
  for (const Frame& frame : fault.host_stack) site += site_of(frame);
  return site;
}

/// Two sources each tell half of an assert, and of a failed launch: one has the host's stack.
bool are_halves(const Fault& known, const Fault& fresh) {
  if (known.kind == Fault::Kind::kAssert) return known.stack.empty() != fresh.stack.empty();
  return known.kind == Fault::Kind::kLaunch && known.host_stack.empty() != fresh.host_stack.empty();
}

void join_halves(Fault& known, Fault fresh) {
  const bool fresh_leads =
      known.kind == Fault::Kind::kAssert ? !fresh.stack.empty() : !fresh.host_stack.empty();
  if (fresh_leads) std::swap(known, fresh);
  if (known.host_stack.empty()) known.host_stack = fresh.host_stack;
  if (known.kernel.empty()) known.kernel = fresh.kernel;
  if (known.details.empty()) known.details = fresh.details;
}

}  // namespace

bool FaultLog::read(const std::string& line, size_t number) {
  const size_t prefix = line.find(kSanitizerPrefix);
  if (prefix != std::string::npos && (prefix == 0 || line[prefix - 1] != '=')) {
    read_sanitizer_line(std::string_view(line).substr(prefix + kSanitizerPrefix.size()), number);
    return true;
  }
  return read_assertion(line, number) || read_driver_line(line, number) ||
         read_exception(line, number);
}

std::vector<Fault> FaultLog::faults() {
  finish_record();
  return faults_;
}

void FaultLog::read_sanitizer_line(std::string_view text, size_t number) {
  if (trim(text).empty()) return;
  if (!is_blank(text[0])) {
    finish_record();
    record_line_ = number;
  } else if (record_.empty() || record_.size() == kMostRecordLines) {
    return;
  }
  record_.emplace_back(trim(text));
}

void FaultLog::finish_record() {
  static const Regex routine(
      R"(^(?:COMPUTE-SANITIZER|CUDA-MEMCHECK|It can be loaded|cuda-gdb |Target application ret))"
      R"(|SUMMARY: (?!.*not printed))");
  constexpr std::string_view kDump = "Generating coredump file ";
  if (record_.empty()) return;
  const Strings record = std::exchange(record_, {});
  if (auto fault = read_sanitizer_record(record)) {
    fault->log_line = record_line_;
    add(std::move(*fault));
  } else if (starts_with(record[0], kDump)) {
    for (Fault& known : faults_) {
      if (known.dump.empty()) known.dump = record[0].substr(kDump.size());
    }
  } else if ((remarks_.size() < kMostFaults || contains(record[0], "not printed")) &&
             !routine.found_in(record[0])) {
    add_once(remarks_, record[0]);
  }
}

bool FaultLog::read_assertion(const std::string& line, size_t number) {
  constexpr size_t kLongest = 16384;
  static const Regex assertion(
      R"(((?:\b[A-Za-z]:)?[^:\s][^:\r]*):(\d{1,9}): (.+?): block: \[([\d,]+)\], )"
      R"(thread: \[([\d,]+)\] Assertion `(.*)` failed)");
  if (line.size() > kLongest || !contains(line, "] Assertion `")) return false;
  const Strings found = assertion.groups(line);
  if (found.empty()) return false;
  Fault fault;
  fault.kind = Fault::Kind::kAssert;
  fault.log_line = number;
  fault.stack.push_back({found[3], found[1], std::stoul(found[2]), ""});
  fault.block = read_index(found[4]);
  fault.thread = read_index(found[5]);
  fault.what = found[6];
  add(std::move(fault));
  return true;
}

/// With CUDA_LOG_FILE set, the driver writes why a call failed, and then what it returns.
bool FaultLog::read_driver_line(const std::string& line, size_t number) {
  static const Regex refused_launch(
      R"(^Returning \d+ \((CUDA_ERROR_(?:INVALID_VALUE|LAUNCH_OUT_OF_RESOURCES|COOPERATIVE\w+))\) )"
      R"(from cuLaunch)");
  static const Regex fatal(
      R"(^Returning \d+ \((CUDA_ERROR_(?:ILLEGAL_(?:ADDRESS|INSTRUCTION)|MISALIGNED_ADDRESS|)"
      R"(LAUNCH_FAILED|NO_DEVICE))\))");
  constexpr std::string_view kMarker = "[CUDA][E] ";
  const size_t marker = line.find(kMarker);
  if (marker == std::string::npos) return false;
  const std::string text(trim(line.substr(marker + kMarker.size())));
  const std::string reason =
      std::exchange(driver_reason_, starts_with(text, "Returning") ? "" : text);
  if (const Strings status = fatal.groups(text); !status.empty() && fatal_status_.empty()) {
    fatal_status_ = status[1];
  }
  const Strings found = refused_launch.groups(text);
  if (found.empty()) return false;
  Fault fault;
  fault.kind = Fault::Kind::kLaunch;
  fault.log_line = number;
  fault.what = found[1];
  if (!reason.empty()) fault.details.push_back(reason);
  add(std::move(fault));
  return true;
}

/// cuda-gdb stops some instructions after an exception, but this line has the right place.
bool FaultLog::read_exception(const std::string& line, size_t number) {
  static const Regex trigger(
      R"(was triggered at PC 0x\w+\s*(.*?)\s*(?:\(([^()]+):(\d{1,9})\))?\s*$)");
  constexpr std::string_view kMarker = "CUDA Exception: ";
  if (starts_with(line, kMarker)) exception_ = trim(line.substr(kMarker.size()));
  const Strings found = exception_.empty() ? Strings() : trigger.groups(line);
  if (found.empty()) return starts_with(line, kMarker);
  Fault fault;
  fault.log_line = number;
  fault.what = std::exchange(exception_, "");
  if (contains(fault.what, "Address")) fault.kind = Fault::Kind::kAccess;
  if (contains(fault.what, "Misaligned")) fault.kind = Fault::Kind::kMisaligned;
  const bool has_line = found.size() > 3 && !found[3].empty();
  fault.stack.push_back(has_line ? Frame{found[1], found[2], std::stoul(found[3]), ""}
                                 : Frame{found[1], "", 0, ""});
  add(std::move(fault));
  return true;
}

void FaultLog::add(Fault fault) {
  const std::string site = site_of(fault);
  for (Fault& known : faults_) {
    if (known.kind != fault.kind) continue;
    if (are_halves(known, fault)) return join_halves(known, std::move(fault));
    if (site_of(known) == site) {
      ++known.reports;
      known.is_warning = known.is_warning && fault.is_warning;
      return;
    }
  }
  if (faults_.size() < kMostFaults) faults_.push_back(std::move(fault));
}

}  // namespace cuda_debug
