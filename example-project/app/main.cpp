#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <stdexcept>

#include "commands.hpp"

namespace minidark {
namespace {

constexpr const char* kUsage = R"(usage:
  minidark info
  minidark demo [<folder>] [--backend <name>]
  minidark detect <cfg> <weights> <picture> [--out <picture>] [--threshold <0..1>] [--backend <name>]
  minidark layers <cfg>
  minidark bench <cfg> [--runs <count>] [--backend <name>]

`minidark info` lists the back ends of this build.
)";

struct UsageError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

struct Command {
  std::string name;
  std::size_t fewest_paths;
  std::size_t most_paths;
  std::vector<std::string> options;
  void (*run)(const Arguments&);
};

Command find_command(const std::string& name) {
  for (const Command& command : {
           Command{"info", 0, 0, {}, run_info},
           Command{"demo", 0, 1, {"--backend"}, run_demo},
           Command{"detect", 3, 3, {"--backend", "--out", "--threshold"}, run_detect},
           Command{"layers", 1, 1, {}, run_layers},
           Command{"bench", 1, 1, {"--backend", "--runs"}, run_bench},
       }) {
    if (command.name == name) return command;
  }
  throw UsageError("unknown command '" + name + "'");
}

double number(const std::string& option, const std::string& text, int low, int high) {
  char* end = nullptr;
  const double value = std::strtod(text.c_str(), &end);
  if (*end == '\0' && value >= low && value <= high) return value;
  throw UsageError(option + " needs a number from " + std::to_string(low) + " to " +
                   std::to_string(high) + ", not '" + text + "'");
}

Arguments parse_arguments(const Command& command, const std::vector<std::string>& words) {
  Arguments arguments;
  for (std::size_t i = 1; i < words.size(); ++i) {
    const std::string& word = words[i];
    if (word.rfind("--", 0) != 0) {
      arguments.paths.push_back(word);
      continue;
    }
    if (std::count(command.options.begin(), command.options.end(), word) == 0) {
      throw UsageError(command.name + " has no option " + word);
    }
    if (++i == words.size() || words[i].empty()) throw UsageError(word + " needs a value");
    if (word == "--backend") arguments.backend = words[i];
    if (word == "--out") arguments.out = words[i];
    if (word == "--threshold")
      arguments.threshold = static_cast<float>(number(word, words[i], 0, 1));
    if (word == "--runs") arguments.runs = static_cast<int>(number(word, words[i], 1, 1000000));
  }
  if (arguments.paths.size() < command.fewest_paths ||
      arguments.paths.size() > command.most_paths) {
    throw UsageError("wrong number of paths for " + command.name);
  }
  return arguments;
}

void run(const std::vector<std::string>& words) {
  if (words.empty()) throw UsageError("give a command");
  if (words.back() == "--help" || words.back() == "-h") {
    std::printf("%s", kUsage);
    return;
  }
  const Command command = find_command(words[0]);
  command.run(parse_arguments(command, words));
}

}  // namespace
}  // namespace minidark

int main(int argc, char** argv) {
  try {
    minidark::run({argv + 1, argv + argc});
    return 0;
  } catch (const minidark::UsageError& error) {
    std::fprintf(stderr, "minidark: %s\n%s", error.what(), minidark::kUsage);
    return 2;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "minidark: %s\n", error.what());
    return 1;
  }
}
