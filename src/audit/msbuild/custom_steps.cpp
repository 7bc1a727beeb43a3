#include "audit/msbuild/custom_steps.hpp"

#include "nvcc/arguments.hpp"
#include "util/regex.hpp"

namespace cuda_debug {
namespace {

/// Replaces each %NAME% that the script has set.
std::string with_variables(std::string_view line,
                           const std::map<std::string, std::string>& values) {
  constexpr size_t kLongestCommand = 8191;  // cmd.exe's own limit.
  std::string result;
  while (!line.empty() && result.size() <= kLongestCommand) {
    const size_t end = line.front() == '%' ? line.find('%', 1) : std::string_view::npos;
    const auto value =
        end == std::string_view::npos ? values.end() : values.find(lower(line.substr(1, end - 1)));
    result += value == values.end() ? line.substr(0, 1) : value->second;
    line.remove_prefix(value == values.end() ? 1 : end + 1);
  }
  return result;
}

/// The commands of a batch script, as words. `set` is followed; `if` and `goto` are not.
std::vector<Strings> commands_of(const std::string& script) {
  std::map<std::string, std::string> variables;
  std::vector<Strings> commands;
  for (const std::string& written :
       split(replace_all(replace_all(script, "\r", ""), "^\n", ""), '\n')) {
    const std::string line = with_variables(written, variables);
    const size_t equals = line.find('=');
    if (starts_with(lower(line), "set ") && equals != std::string::npos) {
      const size_t quotes = line[4] == '"' && line.back() == '"' ? 1 : 0;
      variables[lower(line.substr(4 + quotes, equals - 4 - quotes))] =
          line.substr(equals + 1, line.size() - equals - 1 - quotes);
      continue;
    }
    commands.emplace_back();
    for (std::string& word : split_words(line, Quoting::kWindows)) {
      if (is_one_of(word, {"&", "&&"})) {
        commands.emplace_back();
      } else if (!commands.back().empty() || lower(word) != "call") {
        commands.back().push_back(std::move(word));
      }
    }
  }
  return commands;
}

bool is_nvcc(const std::string& program) {
  static const Regex name(R"((?i)(?:^|[\\/)%@])nvcc(?:\.exe)?$|^\$\(\w*nvcc\w*\)$)");
  return name.found_in(program);
}

/// From a path such as $(CUDA_PATH_V12_4)\bin or CUDA\v10.2\bin.
std::string toolkit_in(const std::string& path) {
  static const Regex version(R"((?i)CUDA(?:_PATH_|[\\/])v(\d+)[._](\d+))");
  const Strings match = version.groups(path);
  return match.empty() ? "" : match[1] + "." + match[2];
}

/// `item` is the source wherever the command does not name one by its path.
void add_compiles(const Value& script, const std::string& page, const std::string& item,
                  const Evaluation& project, CommandReader& reader,
                  std::vector<CustomCompile>& compiles) {
  for (Strings& words : commands_of(script.symbolic)) {
    if (words.empty() || !is_nvcc(words.front())) continue;
    const std::string nvcc = words.front();
    words.erase(words.begin());
    Strings sources;
    bool only_links = false;
    for (const Argument& argument : split_arguments(words)) {
      if (!argument.takes_value && language_of_file(argument.name) == Language::kCuda) {
        sources.push_back(replace_all(argument.name, "\\", "/"));
      }
      only_links = only_links || argument.name == "-dlink";
    }
    if (language_of_file(item) && sources.size() <= 1 && !only_links) sources = {item};

    Options options =
        reader.read(Dialect::kNvcc, words, project.property("projectdir").text, Quoting::kWindows);
    options.toolkit = toolkit_in(nvcc);
    options.place = script.place;
    options.place.page = page + " > Command Line";
    options.fragments = {{words, options.place}};
    options.locate_macros();
    for (std::string& source : sources) compiles.push_back({std::move(source), options});
  }
}

}  // namespace

std::vector<CustomCompile> custom_compiles(const Item& item, const Evaluation& project,
                                           CommandReader& reader) {
  std::vector<CustomCompile> compiles;
  add_compiles(item.metadata["command"],
               file_name(item.path) + " > Properties > Custom Build Tool > General", item.path,
               project, reader, compiles);
  return compiles;
}

std::vector<CustomCompile> custom_compiles(const Evaluation& project, CommandReader& reader) {
  std::vector<CustomCompile> compiles;
  for (const auto& [type, page] :
       {std::pair("custombuildstep", "Custom Build Step > General"),
        std::pair("prebuildevent", "Build Events > Pre-Build Event"),
        std::pair("prelinkevent", "Build Events > Pre-Link Event"),
        std::pair("postbuildevent", "Build Events > Post-Build Event")}) {
    add_compiles(project.definition(type)["command"], page, "", project, reader, compiles);
  }
  return compiles;
}

}  // namespace cuda_debug
