#include "debug/nvidia/debugger.hpp"

#include <fmt/format.h>

#include <cstdlib>

#include "debug/nvidia/machine_interface.hpp"
#include "faults/frames.hpp"
#include "nvcc/toolkit.hpp"
#include "util/regex.hpp"

namespace cuda_debug {
namespace {

Strings as_gdb_options(const Strings& commands) {
  Strings options;
  for (const std::string& command : commands) options.insert(options.end(), {"-ex", command});
  return options;
}

Strings questions_about_thread() {
  return as_gdb_options(
      {"set print elements 16", "set print symbol off", "cuda block thread", "info cuda lanes",
       "backtrace -1", R"(interpreter-exec mi "-stack-list-frames 0 31")",
       R"(frame apply 8 -q interpreter-exec mi "-stack-list-variables --all-values")"});
}

std::vector<Variable> readable_variables(const Json& listed) {
  static const Regex no_value("<(?:optimized out|unavailable|error|synthetic pointer)");
  std::vector<Variable> variables;
  for (const Json& variable : listed) {
    const std::string name = text_member(variable, "name");
    // Of two with one name, the debugger does not say which is in force at the line.
    const auto namesakes = std::count_if(listed.begin(), listed.end(), [&](const Json& other) {
      return text_member(other, "name") == name;
    });
    const std::string value = text_member(variable, "value");
    if (namesakes == 1 && !value.empty() && !no_value.found_in(value)) {
      variables.push_back({name, value, text_member(variable, "arg") == "1"});
    }
  }
  return variables;
}

}  // namespace

StoppedThread read_stopped_thread(const std::string& transcript) {
  static const Regex focus(R"(^block \(([\d,]+)\), thread \(([\d,]+)\)$)");
  static const Regex lane(R"(^\*?\s*\d+\s+active\s+0x\w+\s+\(([\d,]+)\))");
  static const Regex launch(R"(^#\d.*<<<\(([\d,]+)\),\(([\d,]+)\)>>>)");
  StoppedThread stopped;
  stopped.transcript = transcript;
  for (const std::string& line : split(transcript, '\n')) {
    if (const Strings place = focus.groups(line); !place.empty()) {
      stopped.block = read_index(place[1]);
      stopped.thread = read_index(place[2]);
    } else if (const Strings active = lane.groups(line); !active.empty()) {
      stopped.active_lanes.push_back(read_index(active[1]));
    } else if (const Strings sizes = launch.groups(line); !sizes.empty()) {
      stopped.grid_size = read_index(sizes[1]);
      stopped.block_size = read_index(sizes[2]);
    }
    const Json result = read_mi_result(line);
    for (const Json& frame : member(result, "stack")) {
      stopped.stack.push_back({text_member(frame, "func"), text_member(frame, "fullname"),
                               std::strtoul(text_member(frame, "line").c_str(), nullptr, 10), ""});
    }
    if (const Json& listed = member(result, "variables"); listed.is_array()) {
      stopped.variables.push_back(readable_variables(listed));
    }
  }
  return stopped;
}

Strings arguments_to_stop_at(const Breakpoint& breakpoint, const Strings& command) {
  static const Regex plain(R"(^[A-Za-z_/][\w./-]*\z)");
  static const Regex unquotable(R"([\x00-\x1f\\]|".*'|'.*")");
  const std::string& file = breakpoint.file;
  if (unquotable.found_in(file)) return {};
  const char* const quote = plain.found_in(file) ? "" : contains(file, "\"") ? "'" : "\"";
  // blockIdx means nothing until the kernel is loaded, hence -force-condition.
  Strings arguments =
      as_gdb_options({"set breakpoint pending on",
                      fmt::format("break {0}{1}{0}:{2} -force-condition if {3}", quote, file,
                                  breakpoint.line, join(breakpoint.conditions, " && ")),
                      "run"});
  arguments.emplace_back("--args");
  arguments.insert(arguments.end(), command.begin(), command.end());
  return arguments;
}

Debugger::Debugger() : program_(find_nvidia_tool("cuda-gdb", "cuda-gdb")) {}

ProcessSpec Debugger::command_that_dumps(const Strings& command, const fs::path& dump) {
  ProcessSpec spec(command.front(), {command.begin() + 1, command.end()});
  // Not skip_abort: with it, the program goes on as if the kernel had succeeded.
  spec.variables = {{"CUDA_ENABLE_COREDUMP_ON_EXCEPTION", "1"},
                    {"CUDA_COREDUMP_FILE", dump.string() + ".%p"},
                    {"CUDA_COREDUMP_GENERATION_FLAGS", "skip_global_memory"}};
  return spec;
}

StoppedThread Debugger::read_dump(const fs::path& dump, const Fault& fault) const {
  Strings commands = {"target cudacore " + dump.filename().string()};
  if (fault.block && fault.thread) {
    commands.push_back(fmt::format("cuda block {} thread {}", index_text(*fault.block),
                                   index_text(*fault.thread)));
  }
  // From the dump's folder, so that its path needs no quoting and a crash of cuda-gdb leaves
  // nothing.
  return ask(as_gdb_options(commands), dump.parent_path());
}

StoppedThread Debugger::run_to(const Breakpoint& breakpoint, const Strings& command) const {
  const Strings arguments = arguments_to_stop_at(breakpoint, command);
  return arguments.empty() ? StoppedThread() : ask(arguments, "");
}

StoppedThread Debugger::ask(const Strings& arguments, const fs::path& folder) const {
  const auto program_part = std::find(arguments.begin(), arguments.end(), "--args");
  const Strings questions = questions_about_thread();
  ProcessSpec spec(fs::absolute(program_), {"-nx", "-batch"});
  spec.arguments.insert(spec.arguments.end(), arguments.begin(), program_part);
  spec.arguments.insert(spec.arguments.end(), questions.begin(), questions.end());
  spec.arguments.insert(spec.arguments.end(), program_part, arguments.end());
  spec.folder = folder;
  return read_stopped_thread(run_process(std::move(spec)).output);
}

}  // namespace cuda_debug
