#include <optional>

#include "model/dialects.hpp"
#include "model/facts.hpp"
#include "model/words.hpp"

namespace cuda_debug {
namespace {

/// An option under its short name, or a word that is no option.
struct NvccOption {
  std::string name;
  std::string value;
};

NvccOption take_nvcc_option(const Strings& words, size_t& at) {
  const std::string& word = words[at];
  const size_t equals = word.find('=');
  std::string name = word.substr(0, equals);
  const auto short_name = facts().nvcc_short_names.find(name);
  if (short_name != facts().nvcc_short_names.end()) name = short_name->second;

  if (facts().nvcc_options_with_value.count(name) != 0 ||
      facts().other_options_with_value.count(name) != 0) {
    if (equals != std::string::npos) return {name, word.substr(equals + 1)};
    return {name, ++at < words.size() ? words[at] : ""};
  }
  for (const std::string& prefix : facts().options_with_attached_value) {
    if (starts_with(word, prefix)) return {prefix, word.substr(prefix.size())};
  }
  return {equals == std::string::npos ? name : word, ""};
}

/// The words that a tool gets from the value of -Xcompiler or -Xptxas, which a shell splits again.
void append_forwarded(std::string_view value, Strings& words) {
  const bool wrapped =
      value.size() > 1 && value.front() == '"' && value.find('"', 1) + 1 == value.size();
  if (wrapped && !contains(value, "=")) value = value.substr(1, value.size() - 2);
  for (const std::string& item : split_nvcc_list(value)) {
    for (std::string& word : split_words(item, Quoting::kWindows)) words.push_back(std::move(word));
  }
}

/// Adds each name in text such as "[compute_75,sm_75]".
void add_codes(std::string codes, Options& options) {
  std::replace_if(
      codes.begin(), codes.end(),
      [](char c) {
        return contains("[]\"'\\", {&c, 1});
      },
      ',');
  for (std::string& code : split(codes, ',')) {
    if (starts_with(code, "arch=")) continue;
    if (starts_with(code, "code=")) code.erase(0, 5);
    if (starts_with(code, "lto_")) {
      // Device LTO is meant to differ between configurations; the architecture is not.
      options.at_odds_with_device_debug.insert("-dlto");
      code.replace(0, 3, "sm");
    }
    if (!code.empty()) options.architectures.insert(code);
  }
}

void apply_definitions(const std::string& value, Options& options) {
  const Strings definitions = split_nvcc_list(value);
  for (const std::string& definition : definitions) define_macro(definition, options);
  // -DA,B and -DA=1,B=2 are lists on purpose. -DTILE=4,8 is a value that was cut.
  const auto has_no_value = [](const std::string& text) { return !contains(text, "="); };
  const auto with_value = std::find_if_not(definitions.begin(), definitions.end(), has_no_value);
  if (std::any_of(with_value, definitions.end(), has_no_value)) {
    options.split_definitions.push_back(value);
  }
}

void apply_floating_point(const NvccOption& option, Options& options) {
  const std::string loose = option.name == "-ftz" ? "true" : "false";
  const std::string spelled = option.name + "=" + loose;
  if (option.value == loose) {
    options.fast_math.insert(spelled);
  } else {
    options.fast_math.erase(spelled);
  }
}

bool is_slash_flag(const std::string& word) {
  const std::string name = word.substr(0, word.find_first_of(":="));
  return name.size() > 1 && name.rfind('/') == 0 && !contains(name, ".");
}

/// Applies what nvcc reads itself, after the host compiler's own options as on the host's line.
void apply_nvcc_options(const std::vector<NvccOption>& own, Options& options) {
  std::string level;
  std::string architecture;
  bool has_code = false;
  for (const auto& option : own) {
    const auto& [name, value] = option;
    if (name == "-D") {
      apply_definitions(value, options);
    } else if (name == "-U") {
      for (const std::string& macro : split_nvcc_list(value)) options.macros.erase(macro);
    } else if (name == "-O") {
      level = value;
    } else if (name == "-G") {
      options.device_debug = true;
    } else if (name == "-lineinfo") {
      options.at_odds_with_device_debug.insert(name);
    } else if (name == "-dlto" || name == "-lto") {
      options.at_odds_with_device_debug.insert("-dlto");
    } else if (name == "-dopt" || (name == "-Ofc" && value != "0")) {
      options.at_odds_with_device_debug.insert(std::string(name).append("=").append(value));
    } else if (name == "-gencode" || name == "-code") {
      add_codes(value, options);
      has_code = has_code || name == "-code";
    } else if (name == "-arch") {
      architecture = value;
    } else if (name == "-std") {
      options.standard = value;
    } else if (name == "-ccbin") {
      options.host_compiler = value;
    } else if (name == "-include") {
      options.forced_includes.push_back(value);
    } else if (name == "-use_fast_math") {
      options.fast_math.insert("--use_fast_math");
    } else if (is_one_of(name, {"-ftz", "-prec-div", "-prec-sqrt"})) {
      apply_floating_point(option, options);
    }
  }
  // nvcc hands the host compiler no -O0, so that leaves an -Xcompiler level in force.
  if (!level.empty() && level != "0") options.host_optimisation = "-O" + level;
  if (!has_code) {
    add_codes(architecture, options);
    if (starts_with(architecture, "sm_")) add_codes("compute" + architecture.substr(2), options);
  }
}

}  // namespace

void apply_ptxas_options(const Strings& arguments, Options& options) {
  std::string level;
  for (size_t i = 0; i < arguments.size(); ++i) {
    const std::string& word = arguments[i];
    if (word == "-O" || word == "--opt-level") {
      if (++i < arguments.size()) level = arguments[i];
    } else if (starts_with(word, "--opt-level=") ||
               (starts_with(word, "-O") && is_digit(word.back()))) {
      level = word.back();
    }
  }
  if (!level.empty() && level != "0")
    options.at_odds_with_device_debug.insert("-Xptxas -O" + level);
}

Options parse_nvcc_options(const Strings& arguments) {
  const bool forwards_slashes =
      std::any_of(arguments.begin(), arguments.end(),
                  [](const auto& word) { return ends_with(word, "-forward-slash-prefix-opts"); });

  Options options;
  std::vector<NvccOption> own;
  Strings host;
  Strings ptxas;
  for (size_t at = 0; at < arguments.size(); ++at) {
    NvccOption option = take_nvcc_option(arguments, at);
    if (option.name == "-Xcompiler") {
      append_forwarded(option.value, host);
    } else if (option.name == "-Xptxas") {
      append_forwarded(option.value, ptxas);
    } else if (is_slash_flag(option.name)) {
      (forwards_slashes ? host : options.host_flags_as_files).push_back(option.name);
    } else if (is_one_of(option.name, {"-ffast-math", "-fno-fast-math"}) ||
               starts_with(option.name, "-Wp,")) {
      host.push_back(option.name);  // Unknown to nvcc, and so forwarded.
    } else {
      own.push_back(std::move(option));
    }
  }
  apply_host_options(host, /*msvc=*/true, options);
  apply_ptxas_options(ptxas, options);
  apply_nvcc_options(own, options);
  return options;
}

}  // namespace cuda_debug
