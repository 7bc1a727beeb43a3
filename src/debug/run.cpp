#include <fmt/format.h>

#include <sstream>

#include "debug/commands.hpp"
#include "debug/nvidia/sanitizer.hpp"
#include "debug/run/evidence.hpp"
#include "debug/run/exit_status.hpp"
#include "debug/run/next_steps.hpp"
#include "debug/run/python_hook.hpp"
#include "debug/run/watch.hpp"
#include "faults/fault_log.hpp"
#include "faults/findings.hpp"
#include "nvcc/toolkit.hpp"
#include "util/error.hpp"
#include "util/interrupt.hpp"
#include "util/platform.hpp"
#include "util/regex.hpp"

namespace cuda_debug {
namespace {

fs::path find_program_to_run(const Strings& command) {
  if (command.empty()) throw Error("name the program after --, as in `cuda-debug run -- ./app`");
  const fs::path named = command.front();
  if (named.has_parent_path() && (is_file(named) || is_file(named.string() + ".exe"))) return named;
  if (named.has_parent_path()) throw Error("there is no program {}", named.string());
  if (const auto found = find_program((kOnWindows ? named.stem() : named).string())) return *found;
  throw Error("{} is not on PATH.{}", named.string(),
              is_file(named) ? " For the one in this folder, write ./" + named.string() : "");
}

/// A launch can fail for a reason that `explain` knows, such as a missing architecture.
Finding finding_for(Fault fault, const RunSettings& settings) {
  if (fault.kind != Fault::Kind::kLaunch) return describe_fault(fault);
  std::istringstream error("CUDA error: " + fault.what);
  Report report = settings.explain(error);
  fault.log_line = 1;
  add_logged_faults({fault}, report);
  Finding finding = *std::find_if(report.findings.begin(), report.findings.end(),
                                  [](const Finding& found) { return found.fault != nullptr; });
  finding.line = 0;
  finding.set_aside.clear();
  return finding;
}

/// The driver knows that a kernel faulted even where no tool saw it.
void heed_driver(WatchedRun& run) {
  if (!run.faults.empty() || run.fatal_status.empty()) return;
  Sanitizer::require_checked({run.fatal_status});
  run.faults.emplace_back().what = "A kernel failed with " + run.fatal_status;
}

std::uintmax_t read_dump_limit(const std::string& megabytes) {
  if (!Regex(R"(^\d{1,9}\z)").found_in(megabytes)) {
    throw Error("--dump-limit takes a number of MB, such as 4000, and not \"{}\"", megabytes);
  }
  return std::stoull(megabytes) * 1000 * 1000;
}

bool has_remark(const WatchedRun& run, std::string_view part) {
  return std::any_of(run.remarks.begin(), run.remarks.end(),
                     [&](const std::string& remark) { return contains(remark, part); });
}

/// The program is ended at a dump, with no chance to flush what it has printed to a file or a pipe.
Strings with_line_buffering(Strings command) {
  if (const auto stdbuf = find_program("stdbuf")) {
    command.insert(command.begin(), {stdbuf->string(), "-oL"});
  }
  return command;
}

/// One `cuda-debug run`: the program under each check, then the debugger on what that found.
class Investigation {
 public:
  Investigation(const Strings& command, const RunSettings& settings, const Progress& progress)
      : command_(command),
        program_(find_program_to_run(command)),
        settings_(settings),
        dump_limit_(read_dump_limit(settings.dump_limit)),
        progress_(progress) {
    require_gpu();
    if (settings.check != "none") sanitizer_.emplace();
    if (!settings.wants_locals || kOnWindows) return;
    try {
      debugger_.emplace();
    } catch (const Error& missing) {
      why_no_debugger_ = missing.what();
    }
  }

  RunOutcome carry_out() {
    // initcheck loses a fault in a kernel's last instruction, and needs valid accesses anyway.
    const Strings checks = settings_.check == "all"
                               ? Strings{"memcheck", "racecheck", "initcheck", "synccheck"}
                           : settings_.check == "initcheck" ? Strings{"initcheck", "memcheck"}
                                                            : Strings{settings_.check};
    Strings done;
    for (const std::string& check : checks) {
      if (checks.size() > 1) progress_(fmt::format("Running under {}...", check));
      const ScratchFolder scratch;
      WatchedRun run =
          check == "none" ? run_unchecked(scratch.path()) : run_checked(check, scratch.path());
      for (Fault& fault : run.faults) report(fault);
      done.push_back(check);
      if (run.status != 0) status_ = run.status;
      note_remarks(run);
      if (settings_.check == "initcheck" && (status_ != 0 || !run.faults.empty())) break;
      // The other tools need a program that makes no invalid access and runs to its end.
      if (check == "memcheck" && settings_.check == "all" && !run.faults.empty()) {
        note("The other checks follow once memcheck finds nothing.");
        break;
      }
    }
    summarise(done);
    return outcome_;
  }

 private:
  void note(const std::string& text) { add_once(outcome_.report.notes, text); }

  WatchedRun watch(ProcessSpec spec, const fs::path& scratch) const {
    return watch_program(std::move(spec), {scratch, settings_.keep_output_free, dump_limit_});
  }

  WatchedRun run_checked(const std::string& tool, const fs::path& scratch) {
    std::optional<fs::path> dump;
    if (debugger_ && sanitizer_->can_dump(tool)) dump = scratch / "dump";
    const fs::path status_file = scratch / "status";
    const Strings command = dump ? with_line_buffering(command_) : command_;
    ProcessSpec spec = sanitizer_->command_for(tool, recording_status(command, status_file),
                                               scratch / "sanitizer.log", dump);
    if (dump) spec.variables["PYTHONUNBUFFERED"] = "1";
    // AddressSanitizer would refuse the preloaded libraries, and keep the driver from its
    // addresses.
    spec.variables["ASAN_OPTIONS"] =
        "verify_asan_link_order=0:protect_shadow_gap=0:" + environment("ASAN_OPTIONS");
    add_python_hook(spec, scratch);
    WatchedRun run = watch(std::move(spec), scratch);

    for (const std::string& text : python_hook_notes(scratch)) note(text);
    if (run.faults.empty()) Sanitizer::require_checked(run.remarks);
    const bool was_stopped = run.dumps_were_cut || !run.dumps.empty();
    was_stopped_ |= was_stopped;
    const auto is_on_device = [](const Fault& fault) { return fault.kind != Fault::Kind::kLaunch; };
    if (was_stopped && std::none_of(run.faults.begin(), run.faults.end(), is_on_device)) {
      run.faults.push_back(unprinted_fault(run));
    }
    heed_driver(run);
    const std::optional<int> status = recorded_status(status_file);
    if (status.value_or(0) != 0) run.status = *status;
    if (run.faults.empty() && !status) {
      throw Error(
          "compute-sanitizer could not run the program, so nothing was checked. Check that the "
          "program starts alone, then `cuda-debug doctor`.\n{}",
          run.remarks.empty() ? "The reason is above." : join(run.remarks, "\n"));
    }
    // Past the sanitizer's limit, a bad access still leaves a dump, and a failed launch a log
    // entry.
    if (run.faults.empty() && !(dump && run.has_driver_log) && has_remark(run, "not printed")) {
      throw Error(
          "the program's failed CUDA calls used up compute-sanitizer's reports, so a fault may "
          "have gone unseen. Run a shorter case. Or let memcheck see past them: it needs cuda-gdb, "
          "a driver for CUDA 12.9, and no --no-locals.");
    }
    if (run.status != 0 && has_remark(run, "StreamCaptureUnsupported")) {
      note(
          "If this is a CUDA graph of PyTorch's, it needs the pool: set "
          "PYTORCH_NO_CUDA_MEMORY_CACHING=0.");
    }
    read_locals(run);
    return run;
  }

  /// Past its print limit the sanitizer still stops the program, and the dump has the thread.
  Fault unprinted_fault(const WatchedRun& run) const {
    Fault fault;
    fault.what = "A fault past compute-sanitizer's last report";
    if (run.dumps.empty()) return fault;
    fault.dump = run.dumps.front().string();
    const StoppedThread stopped = debugger_->read_dump(fault.dump, {});
    fault.stack = stopped.stack;
    fault.block = stopped.block;
    fault.thread = stopped.thread;
    if (!stopped.stack.empty()) fault.kernel = stopped.stack.back().function;
    return fault;
  }

  void read_locals(WatchedRun& run) const {
    for (Fault& fault : run.faults) {
      if (fault.dump.empty() || fault.kind == Fault::Kind::kAssert || !breakpoint_for(fault))
        continue;
      if (!is_file(fault.dump)) {
        fault.about_locals = fmt::format(
            "none: the dump holds all GPU memory in use, and was given up at {} MB. Use --rerun, "
            "or a larger --dump-limit",
            settings_.dump_limit);
        continue;
      }
      progress_("Reading the faulting thread's variables...");
      add_locals(fault, debugger_->read_dump(fault.dump, fault));
    }
  }

  /// The first run is the program as it is alone: any way to catch a fault can also hide one.
  WatchedRun run_unchecked(const fs::path& scratch) {
    WatchedRun run = watch({command_.front(), {command_.begin() + 1, command_.end()}}, scratch);
    heed_driver(run);
    const bool failed = run.status != 0 || !run.faults.empty();
    if (failed && settings_.may_rerun && debugger_) {
      progress_("Running the program again, for a core dump...");
      const ScratchFolder second;
      std::vector<Fault> dumped = faults_of_dumping_run(second.path());
      if (!dumped.empty()) run.faults = std::move(dumped);
    } else if (!run.faults.empty() && run.faults.front().place() == nullptr) {
      note(why_no_debugger_.empty() ? "--rerun gets the line from a second run at full speed."
                                    : why_no_debugger_);
    }
    note(run.faults.empty()
             ? "--check none misses most overruns, and all races and uninitialised reads."
             : "For the exact thread, its locals and the host's stack: cuda-debug run -- " +
                   shell_command(command_));
    return run;
  }

  std::vector<Fault> faults_of_dumping_run(const fs::path& scratch) const {
    WatchedRun run = watch(Debugger::command_that_dumps(command_, scratch / "dump"), scratch);
    if (run.dumps.empty()) return run.faults;
    progress_("Reading the GPU's core dump...");
    // The processes of one job mostly share their fault.
    const StoppedThread stopped = debugger_->read_dump(run.dumps.front(), {});
    FaultLog log;
    for (const std::string& line : split(stopped.transcript, '\n')) log.read(line);
    for (const Fault& exception : log.faults()) run.faults.push_back(exception);
    if (run.faults.empty()) {
      run.faults.emplace_back().what = "The GPU faulted, and cuda-gdb could not read its dump";
    }
    add_driver_dump(run.faults.back(), stopped);
    return run.faults;
  }

  void report(Fault& fault) {
    add_source(fault);
    if (fault.locals.empty()) check_device_debug(fault, program_);
    const auto breakpoint = breakpoint_for(fault);
    if (breakpoint && fault.locals.empty() && sanitizer_) seek_locals(fault, *breakpoint);
    const bool lacks_line = fault.place() == nullptr || fault.place()->file.empty();
    const bool may_lack_debug = fault.lacks_device_debug || lacks_line;
    if (may_lack_debug) fault.focus_command = focus_command(fault, program_);
    if (!kOnWindows) {
      fault.debugger_command =
          debugger_command(fault, debugger_ ? debugger_->program() : "cuda-gdb", command_);
    }
    note_changed_source(fault);
    outcome_.report.findings.push_back(finding_for(fault, settings_));
  }

  void seek_locals(Fault& fault, const Breakpoint& breakpoint) const {
    if (!debugger_) {
      if (!why_no_debugger_.empty()) fault.about_locals = "none: " + why_no_debugger_;
      return;
    }
    if (settings_.may_rerun && !fault.lacks_device_debug) {
      progress_("Running the program again, under cuda-gdb...");
      add_locals(fault, debugger_->run_to(breakpoint, command_));
      fault.about_locals = fault.locals.empty()
                               ? "none: the second run did not stop at this line"
                               : "(from the second run, where the command below stops)";
    } else if (fault.about_locals.empty()) {
      fault.about_locals = "none can be trusted from this run; --rerun gets them from a second one";
    }
    if (fault.lacks_device_debug) fault.about_locals = "none: this code was compiled without -G";
  }

  void note_changed_source(const Fault& fault) {
    if (fault.source.empty() || fault.host_stack.empty()) return;
    const std::string& binary = fault.host_stack.front().binary;
    const std::string& file = fault.place()->file;
    if (is_file(binary) && fs::last_write_time(file) > fs::last_write_time(binary)) {
      note(fmt::format("{} is newer than {}, so its lines may have moved.", file_name(file),
                       file_name(binary)));
    }
  }

  /// Programs provoke API errors on purpose, so those are of interest only if nothing else explains
  /// a failure.
  void note_remarks(const WatchedRun& run) {
    constexpr size_t kMostNotes = 6;
    if (has_remark(run, "before first instrumented API call")) {
      note("The program made no CUDA call, so there was nothing to check.");
      return;
    }
    const bool is_unexplained = run.faults.empty() && run.status != 0;
    for (const std::string& remark : run.remarks) {
      if ((is_unexplained ||
           !(starts_with(remark, "Program hit") || contains(remark, "not printed"))) &&
          outcome_.report.notes.size() < kMostNotes) {
        note("compute-sanitizer: " + remark);
      }
    }
  }

  void summarise(const Strings& checks) {
    const size_t count = outcome_.report.findings.size();
    outcome_.program_failed = status_ != 0;
    outcome_.report.summary =
        fmt::format("{} on the GPU{}.", count == 0 ? "No fault was seen" : count_of(count, "fault"),
                    settings_.check == "none" ? "" : " under " + join(checks, ", "));
    if (was_stopped_) outcome_.report.summary += " The program was stopped there.";
    if (count == 0 && status_ != 0) {
      outcome_.report.summary += fmt::format(" The program failed with status {}.", status_);
    }
  }

  const Strings& command_;
  fs::path program_;
  const RunSettings& settings_;
  std::uintmax_t dump_limit_;
  const Progress& progress_;
  std::optional<Sanitizer> sanitizer_;
  std::optional<Debugger> debugger_;
  std::string why_no_debugger_;
  RunOutcome outcome_;
  int status_ = 0;
  bool was_stopped_ = false;
};

}  // namespace

RunOutcome run_program(const Strings& command, const RunSettings& settings,
                       const Progress& progress) {
  const InterruptGuard guard;
  return Investigation(command, settings, progress).carry_out();
}

}  // namespace cuda_debug
