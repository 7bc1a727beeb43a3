#include "nvcc/options/dialects.hpp"

namespace cuda_debug {
namespace {

/// Replaces -Wp,a,b with a b, and drops the options that only pass the next word on.
Strings unwrap_preprocessor_options(const Strings& arguments) {
  Strings words;
  for (const std::string& word : arguments) {
    if (starts_with(word, "-Wp,")) {
      for (std::string& piece : split(word.substr(4), ',')) words.push_back(std::move(piece));
    } else if (!is_one_of(word, {"-Xpreprocessor", "-Xarch_host", "-Xclang"})) {
      words.push_back(word);
    }
  }
  return words;
}

void apply_host_switch(const std::string& option, const std::string& as_written, bool msvc,
                       Options& options) {
  if (is_one_of(option, {"-O0", "-Od"})) {
    options.host_optimisation.clear();
  } else if (starts_with(option, "-O")) {
    const Meaning* meaning = find_meaning(Recipient::kHost, as_written);
    if (meaning != nullptr && meaning->name == kHostOptimisation) {
      add_host_optimisation(as_written, options);
    }
  } else if (starts_with(option, "-std=") || starts_with(option, "-std:")) {
    options.standard = option.substr(5);
  } else if (starts_with(option, "--std=")) {
    options.standard = option.substr(6);
  } else if (is_one_of(option, {"-ffast-math", "-funsafe-math-optimizations"})) {
    options.fast_math.insert(option);
  } else if (option == "-fno-fast-math") {
    options.fast_math.erase("-ffast-math");
  } else if (option == "-fp:fast") {
    options.fast_math.insert("/fp:fast");
  } else if (is_one_of(option, {"-fp:precise", "-fp:strict"})) {
    options.fast_math.erase("/fp:fast");
  } else if (msvc && is_one_of(option, {"-MD", "-MDd", "-MT", "-MTd"})) {
    options.msvc_runtime = "/" + option.substr(1);
  } else if (msvc && is_one_of(option, {"-sdl", "-WX"})) {
    options.deprecation_fails = true;
  }
}

}  // namespace

void define_macro(std::string_view definition, Options& options) {
  const size_t name_end = std::min(definition.find_first_of("=(#"), definition.size());
  if (name_end == 0) return;
  std::string_view value = definition.substr(name_end);
  if (value.empty()) {
    value = "1";
  } else if (value.front() != '(') {
    value.remove_prefix(1);
  }
  options.macros[std::string(definition.substr(0, name_end))].value = value;
}

void add_host_optimisation(const std::string& option, Options& options) {
  Strings in_force = split(options.host_optimisation, ' ');
  add_once(in_force, option);
  options.host_optimisation = join(in_force, " ");
}

void apply_host_options(const Strings& arguments, bool msvc, Options& options) {
  const Strings words = unwrap_preprocessor_options(arguments);
  for (size_t i = 0; i < words.size(); ++i) {
    std::string option = words[i];
    if (msvc && starts_with(option, "/")) option[0] = '-';
    const auto value_after = [&](size_t name_length) {
      if (option.size() > name_length) return option.substr(name_length);
      return ++i < words.size() ? words[i] : std::string();
    };

    if (starts_with(option, "-D")) {
      // With slashes allowed, /Data/main.cpp is a path and no definition.
      const std::string definition = value_after(2);
      if (!contains(definition.substr(0, definition.find('=')), "/")) {
        define_macro(definition, options);
      }
    } else if (starts_with(option, "-U")) {
      options.macros.erase(value_after(2));
    } else if (option == "-include") {
      options.forced_includes.push_back(value_after(option.size()));
    } else if (msvc && starts_with(option, "-FI")) {
      options.forced_includes.push_back(value_after(3));
    } else if (is_one_of(option, {"-o", "-I", "-isystem", "-MF", "-x", "-Xlinker"}) ||
               (option == "-MT" && !msvc) || option_table().other_with_value.count(option) != 0) {
      ++i;
    } else {
      apply_host_switch(option, words[i], msvc, options);
    }
  }
}

}  // namespace cuda_debug
