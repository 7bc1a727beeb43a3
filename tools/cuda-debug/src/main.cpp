#include <CLI/CLI.hpp>
#include <iostream>

#include "commands/commands.hpp"
#include "readers/machine.hpp"
#include "renderers/render.hpp"
#include "rules/machine.hpp"
#include "setup/project.hpp"
#include "setup/vscode.hpp"
#include "support/encoding.hpp"
#include "support/error.hpp"
#include "support/platform.hpp"

namespace cuda_debug {
namespace {

enum ExitStatus { kNothingWrong = 0, kFindings = 1, kCouldNotDoTheJob = 2 };

struct Request {
  std::string command;
  std::string format = "text";
  Strings paths;
  AuditSettings audit;
  std::string log = "-";
  std::string folder = ".";
  Strings cmake_arguments;
};

void describe_commands(CLI::App& app, Request& request) {
  app.set_version_flag("--version", "cuda-debug " CUDA_DEBUG_VERSION);
  app.footer("Exit status: 0 nothing wrong, 1 findings, 2 could not do the job.");
  app.require_subcommand(0, 1);

  CLI::App* audit = app.add_subcommand("audit", "Find where Debug and Release differ or are wrong");
  audit
      ->add_option("path", request.paths,
                   "A CMake source folder, build trees, compile_commands.json files or a .vcxproj")
      ->required()
      ->allow_extra_args();
  audit
      ->add_option("--allow", request.audit.allowed_macros,
                   "A macro that may differ, or PREFIX*; repeat for more")
      ->type_name("MACRO")
      ->allow_extra_args(false);
  audit->footer("Arguments after -- go to CMake when a source folder is configured.");

  CLI::App* explain = app.add_subcommand("explain", "Name the cause of a failed build or run");
  explain->add_option("log", request.log, "The log; - or nothing reads standard input");

  CLI::App* doctor =
      app.add_subcommand("doctor", "Show this machine's CUDA toolchain and its faults");
  for (CLI::App* command : {audit, explain, doctor}) {
    command->add_option("--format", request.format, "Default: text")
        ->check(CLI::IsMember({"text", "json"}));
  }

  app.add_subcommand("init", "Add the module and its presets to a project, or start a new one")
      ->add_option("dir", request.folder, "The project's top folder; default: this one");
  app.add_subcommand("vscode", "Merge a build's debugger entries into the project's .vscode")
      ->add_option("build-dir", request.folder, "A build folder configured with the module")
      ->required();
}

void show_progress(const std::string& line) { std::cerr << line << '\n'; }

ExitStatus show(const Request& request, const Report& report, const Machine* machine = nullptr) {
  std::cout << (request.format == "json" ? render_json(report, machine)
                                         : render_text(report, machine, output_has_colour()));
  return report.findings.empty() ? kNothingWrong : kFindings;
}

Report explain_log(const std::string& log) {
  if (log != "-") {
    std::ifstream file = open_file(log);
    return run_explain(file, log, show_progress);
  }
  if (is_terminal(stdin)) show_progress("Paste the log, then end the input.");
  return run_explain(std::cin, "standard input", show_progress);
}

ExitStatus carry_out(const Request& request) {
  if (request.command == "audit") {
    return show(request,
                run_audit(request.paths, request.cmake_arguments, request.audit, show_progress));
  }
  if (request.command == "explain") return show(request, explain_log(request.log));
  if (request.command == "doctor") {
    show_progress("Examining this machine...");
    const Machine machine = read_machine();
    return show(request, check_machine(machine), &machine);
  }
  const Strings lines = request.command == "init" ? set_up_project(request.folder)
                                                  : merge_vscode_entries(request.folder);
  std::cout << join(lines, "\n") << '\n';
  return kNothingWrong;
}

ExitStatus run(int count, char** words) {
  Request request;
  // CLI11 would take what follows -- for more paths.
  if (count > 1 && std::string_view(words[1]) == "audit") {
    char** const dashes = std::find(words, words + count, std::string_view("--"));
    if (dashes != words + count) request.cmake_arguments.assign(dashes + 1, words + count);
    count = static_cast<int>(dashes - words);
  }

  CLI::App app("Checks, explains and sets up CUDA Debug and Release builds.", "cuda-debug");
  describe_commands(app, request);
  try {
    app.parse(count, words);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? kNothingWrong : kCouldNotDoTheJob;
  }
  if (app.get_subcommands().empty()) {
    std::cerr << app.help();
    return kCouldNotDoTheJob;
  }
  request.command = app.get_subcommands().front()->get_name();

  const ExitStatus status = carry_out(request);
  if (!std::cout.flush()) throw Error("cannot write to standard output");
  return status;
}

}  // namespace
}  // namespace cuda_debug

int main(int argc, char** argv) {
  try {
    cuda_debug::prepare_standard_streams();
    return cuda_debug::run(argc, argv);
  } catch (const std::exception& error) {
    std::cerr << "cuda-debug: " << cuda_debug::valid_utf8(error.what()) << '\n';
    return cuda_debug::kCouldNotDoTheJob;
  }
}
