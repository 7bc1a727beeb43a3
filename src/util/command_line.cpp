#include "util/command_line.hpp"

#include <CLI/CLI.hpp>
#include <iostream>

namespace cuda_debug {
namespace {

void add_parameter(CLI::App& command, const Parameter& parameter) {
  using Count = Parameter::Count;
  if (parameter.count == Count::kFlag) {
    command.add_flag(parameter.name)->description(parameter.help)->disable_flag_override();
    return;
  }
  CLI::Option* option = command.add_option(parameter.name)->description(parameter.help);
  option->type_name("TEXT");
  option->required(parameter.count == Count::kRequired || parameter.count == Count::kOneOrMore);
  if (parameter.count == Count::kAny || parameter.count == Count::kOneOrMore) {
    option->expected(1, -1)->take_all()->allow_extra_args(!starts_with(parameter.name, "--"));
  }
  if (!parameter.choices.empty()) option->check(CLI::IsMember(parameter.choices));
}

std::string footer_of(const Subcommand& subcommand) {
  Strings parts;
  if (!subcommand.after_dashes_help.empty()) parts.push_back(subcommand.after_dashes_help);
  if (!subcommand.examples.empty()) {
    parts.push_back("Examples:\n  " + join(subcommand.examples, "\n  "));
  }
  return join(parts, "\n\n");
}

}  // namespace

ExitStatus run_command_line(const CommandLine& line, int count, char** words) {
  CLI::App app(line.help, line.program);
  app.set_version_flag("--version", line.program + " " + line.version);
  app.footer("Exit status: 0 nothing wrong, 1 findings, 2 could not do the job.");
  app.require_subcommand(0, 1);
  app.allow_windows_style_options(false);  // /src/app is a path on Windows too.
  for (const Query& query : line.queries) app.add_flag(query.name)->description(query.help);

  Arguments given;
  for (const Subcommand& subcommand : line.subcommands) {
    CLI::App* command = app.add_subcommand(subcommand.name, subcommand.help);
    for (const Parameter& parameter : subcommand.parameters) add_parameter(*command, parameter);
    command->footer(footer_of(subcommand));
    if (subcommand.after_dashes_help.empty()) continue;
    // CLI11 would take what follows -- for more positional arguments.
    if (count > 1 && words[1] == subcommand.name) {
      char** const dashes = std::find(words, words + count, std::string_view("--"));
      if (dashes != words + count) given.after_dashes.assign(dashes + 1, words + count);
      count = static_cast<int>(dashes - words);
    }
  }

  try {
    app.parse(count, words);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? kNothingWrong : kCouldNotDoTheJob;
  }
  for (const Query& query : line.queries) {
    if (app.count(query.name) == 0) continue;
    std::cout << query.answer() << '\n';
    return kNothingWrong;
  }
  for (const Subcommand& subcommand : line.subcommands) {
    const CLI::App* command = app.get_subcommand(subcommand.name);
    if (!command->parsed()) continue;
    for (const Parameter& parameter : subcommand.parameters) {
      given.values[parameter.name] = command->get_option(parameter.name)->reduced_results();
    }
    return subcommand.carry_out(given);
  }
  std::cerr << app.help();
  return kCouldNotDoTheJob;
}

}  // namespace cuda_debug
