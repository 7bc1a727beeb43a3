#include "debug/run/watch.hpp"

#include <iostream>

#include "faults/fault_log.hpp"
#include "util/interrupt.hpp"

namespace cuda_debug {
namespace {

std::vector<fs::path> find_dumps(const fs::path& scratch) {
  std::vector<fs::path> dumps;
  for (const fs::path& file : list_folder(scratch)) {
    if (file.stem() == "dump" && file.has_extension()) dumps.push_back(file);
  }
  return dumps;
}

/// The sanitizer cannot be told to leave the GPU's memory out of a dump. Its report is complete by
/// then, and it would end the process afterwards, so ending that early loses only the locals.
bool end_large_dumps(const WatchSettings& settings) {
  // Of the dumps of several processes, the one that has got furthest is given up last.
  std::multimap<std::uintmax_t, fs::path, std::greater<>> by_size;
  for (const fs::path& dump : find_dumps(settings.scratch))
    by_size.emplace(fs::file_size(dump), dump);
  std::uintmax_t bytes = 0;
  for (const auto& [size, dump] : by_size) {
    bytes += size;
    if (bytes <= settings.dump_limit) continue;
    kill_own_descendant(std::stoi(dump.extension().string().substr(1)));
    fs::remove(dump);
  }
  return bytes > settings.dump_limit;
}

}  // namespace

WatchedRun watch_program(ProcessSpec spec, const WatchSettings& settings) {
  constexpr size_t kLongestMessage = 65536;
  constexpr std::chrono::milliseconds kBetweenLooks(20);
  FaultLog faults;
  std::string pending;
  // A failed assert's file and line are only in what the program prints.
  const auto pass_through = [&](std::string_view piece) {
    std::cerr << piece;
    for (const char c : piece) {
      if (c != '\n' && c != '\r') {
        if (pending.size() < kLongestMessage) pending += c;
        continue;
      }
      faults.read_program_line(pending);
      pending.clear();
    }
  };
  spec.input = ProcessSpec::Input::kInherited;
  spec.output =
      settings.keep_output_free ? ProcessSpec::Output::kTogether : ProcessSpec::Output::kErrorsOnly;
  spec.on_output = pass_through;
  spec.on_errors = pass_through;
  const fs::path driver_log = settings.scratch / "driver.log";
  if (environment("CUDA_LOG_FILE").empty()) spec.variables["CUDA_LOG_FILE"] = driver_log.string();

  WatchedRun run;
  Process process(std::move(spec));
  for (bool ended = false; !ended;) {
    ended = wait_for_any({&process}, kBetweenLooks) != nullptr;
    run.dumps_were_cut |= end_large_dumps(settings);
  }
  run.status = process.wait().status;
  if (!pending.empty()) std::cerr << '\n';
  for (const fs::path& file : {settings.scratch / "sanitizer.log", driver_log}) {
    std::ifstream lines(file);
    for (std::string line; std::getline(lines, line);) faults.read(line);
  }
  run.faults = faults.faults();
  run.remarks = faults.remarks();
  run.fatal_status = faults.fatal_status();
  run.has_driver_log = is_file(driver_log);
  run.dumps = find_dumps(settings.scratch);
  return run;
}

}  // namespace cuda_debug
