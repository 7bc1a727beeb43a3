#include "setup/completion.hpp"

#include "util/error.hpp"
#include "util/product.hpp"

namespace cuda_debug {
namespace {

bool is_named_option(const Parameter& parameter) { return starts_with(parameter.name, "--"); }

Strings words_of_program(const CommandLine& line, bool options) {
  Strings words;
  if (options) {
    words = {"--help", "--version"};
    for (const Query& query : line.queries) words.push_back(query.name);
  } else {
    for (const Subcommand& subcommand : line.subcommands) words.push_back(subcommand.name);
  }
  return words;
}

Strings words_of_subcommand(const Subcommand& subcommand, const std::string& previous,
                            const std::string& typed) {
  const bool options = starts_with(typed, "-");
  Strings words;
  for (const Parameter& parameter : subcommand.parameters) {
    if (!is_named_option(parameter)) {
      if (!options) words.insert(words.end(), parameter.choices.begin(), parameter.choices.end());
    } else if (parameter.name == previous && parameter.count != Parameter::Count::kFlag) {
      return parameter.choices;
    } else if (starts_with(typed, parameter.name + "=")) {
      for (const auto& choice : parameter.choices) words.push_back(parameter.name + "=" + choice);
    } else if (options) {
      words.push_back(parameter.name);
    }
  }
  if (options) words.emplace_back("--help");
  return words;
}

}  // namespace

std::string completion_script(const std::string& shell) {
  for (const fs::path& script : list_folder(product_root() / "templates" / "completion")) {
    if (script.stem() == shell) return replace_all(read_text(script), "\r", "");
  }
  throw Error("the script for {} is missing. Install the tool again.", shell);
}

std::optional<Strings> complete(const CommandLine& line, const Strings& arguments) {
  constexpr std::string_view kRequest = "--complete=";
  if (arguments.empty() || !starts_with(arguments[0], kRequest)) return std::nullopt;
  // bash makes a word of the = in --format=json.
  std::string typed = arguments[0].substr(kRequest.size());
  if (typed == "=") typed.clear();
  Strings before(arguments.begin() + 1, arguments.end());
  before.erase(std::remove(before.begin(), before.end(), "="), before.end());

  if (std::find(before.begin(), before.end(), "--") != before.end()) return Strings();
  Strings words = before.empty() ? words_of_program(line, starts_with(typed, "-")) : Strings();
  for (const Subcommand& subcommand : line.subcommands) {
    if (before.empty() || before.front() != subcommand.name) continue;
    words = words_of_subcommand(subcommand, before.back(), typed);
  }
  const auto does_not_fit = [&](const std::string& word) { return !starts_with(word, typed); };
  words.erase(std::remove_if(words.begin(), words.end(), does_not_fit), words.end());
  return words;
}

}  // namespace cuda_debug
