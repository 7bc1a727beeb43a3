#include "nvcc/options/dialects.hpp"

namespace cuda_debug {
namespace {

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
    // Device LTO is meant to differ between configurations; the architecture is not.
    if (starts_with(code, "lto_")) code.replace(0, 3, "sm");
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

void apply_floating_point(const Argument& option, Options& options) {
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

/// True for the options that are most of a command and that the table has no opinion of.
bool apply_preprocessor_option(const Argument& option, Options& options) {
  if (option.name == "-D") {
    apply_definitions(option.value, options);
  } else if (option.name == "-U") {
    for (const std::string& macro : split_nvcc_list(option.value)) options.macros.erase(macro);
  } else if (option.name == "-include") {
    options.forced_includes.push_back(option.value);
  } else {
    return is_one_of(option.name, {"-I", "-isystem"});
  }
  return true;
}

void apply_setting(const Argument& option, Options& options) {
  const std::string& value = option.value;
  // Most of nvcc's switches have the same name after one dash and after two.
  const std::string name = option.name.substr(starts_with(option.name, "--") ? 1 : 0);
  if (name == "-G") {
    options.device_debug = true;
  } else if (name == "-std") {
    options.standard = value;
  } else if (name == "-ccbin") {
    options.host_compiler = value;
  } else if (name == "-use_fast_math") {
    options.fast_math.insert("--use_fast_math");
  } else if (is_one_of(name, {"-ftz", "-prec-div", "-prec-sqrt"})) {
    apply_floating_point(option, options);
  } else if (name == "-rdc" || name == "-dc") {
    options.relocatable = value != "false";
  } else if (name == "-maxrregcount") {
    options.register_cap = value == "0" ? "" : value;
  } else if (is_one_of(name, {"-m", "-m32", "-m64"})) {
    options.machine = name.substr(2) + value;
  } else if (is_one_of(name, {"-ptx", "-cubin", "-fatbin", "-optix-ir"})) {
    options.device_image = name.substr(1);
  } else if (name == "-cudart") {
    options.cuda_runtime = value == "static" ? "" : value;
  } else if (is_one_of(name, {"-extended-lambda", "-expt-extended-lambda"})) {
    options.language_switches.insert("--extended-lambda");
  } else if (name == "-expt-relaxed-constexpr") {
    options.language_switches.insert("-" + name);
  } else if (name == "-default-stream" && value == "per-thread") {
    options.language_switches.insert("--default-stream=per-thread");
  }
}

/// Applies what nvcc reads itself, after the host compiler's own options as on the host's line.
void apply_nvcc_options(const std::vector<Argument>& own, Options& options) {
  const Argument* level = nullptr;
  std::string architecture;
  bool has_code = false;
  for (const Argument& option : own) {
    if (apply_preprocessor_option(option, options)) continue;
    note_unfit_options(option, options);
    if (option.name == "-O") {
      level = &option;
    } else if (option.name == "-gencode" || option.name == "-code") {
      add_codes(option.value, options);
      has_code = has_code || option.name == "-code";
    } else if (option.name == "-arch") {
      architecture = option.value;
    } else {
      apply_setting(option, options);
    }
  }
  // nvcc hands the host compiler no -O0, so that leaves an -Xcompiler level in force.
  const Meaning* meaning = level == nullptr ? nullptr : level->meaning();
  if (meaning != nullptr && meaning->name == kHostOptimisation) {
    add_host_optimisation("-O" + level->value, options);
  }
  if (!has_code) {
    add_codes(architecture, options);
    if (starts_with(architecture, "sm_")) add_codes("compute" + architecture.substr(2), options);
  }
}

}  // namespace

Options parse_nvcc_options(const Strings& arguments) {
  const bool forwards_slashes =
      std::any_of(arguments.begin(), arguments.end(),
                  [](const auto& word) { return ends_with(word, "-forward-slash-prefix-opts"); });

  Options options;
  std::vector<Argument> own;
  Strings host;
  for (Argument& option : split_arguments(arguments)) {
    const auto forwarder = option_table().forwarders.find(option.name);
    if (forwarder != option_table().forwarders.end() && forwarder->second == Recipient::kHost) {
      for (std::string& word : forwarded_words(option.value)) host.push_back(std::move(word));
      note_unfit_options(option, options);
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
  apply_nvcc_options(own, options);
  return options;
}

}  // namespace cuda_debug
