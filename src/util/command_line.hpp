// The command line as plain data. CLI11 takes long to compile, so only command_line.cpp sees it.
#pragma once

#include <map>

#include "util/text.hpp"

namespace cuda_debug {

enum ExitStatus { kNothingWrong = 0, kFindings = 1, kCouldNotDoTheJob = 2 };

/// An option if its name starts with --, else a positional argument.
struct Parameter {
  enum class Count { kFlag, kOptional, kRequired, kAny, kOneOrMore };

  Parameter(std::string its_name, Count its_count, std::string its_help, Strings its_choices = {})
      : name(std::move(its_name)),
        count(its_count),
        help(std::move(its_help)),
        choices(std::move(its_choices)) {}

  std::string name;
  Count count;
  std::string help;
  Strings choices;  ///< Empty if any value will do.
};

/// What the user gave, by the parameter's name.
struct Arguments {
  std::map<std::string, Strings> values;
  Strings after_dashes;

  const Strings& all(const std::string& name) const { return values.at(name); }
  bool has(const std::string& name) const { return !all(name).empty(); }
  std::string one(const std::string& name, const std::string& otherwise = "") const {
    return has(name) ? all(name).front() : otherwise;
  }
};

struct Subcommand {
  std::string name;
  std::string help;
  ExitStatus (*carry_out)(const Arguments&);
  std::vector<Parameter> parameters;
  std::string after_dashes_help = {};  ///< Empty unless what follows -- is for another program.
  Strings examples = {};               ///< Whole command lines, for --help.
};

/// A flag of the program itself that prints one fact, as --version does.
struct Query {
  std::string name;
  std::string help;
  std::string (*answer)();
};

struct CommandLine {
  std::string program;
  std::string version;
  std::string help;
  std::vector<Subcommand> subcommands;
  std::vector<Query> queries = {};
};

/// Carries out the subcommand that the words name, or prints help or what is wrong with them.
ExitStatus run_command_line(const CommandLine& line, int count, char** words);

}  // namespace cuda_debug
