#include "nvcc/options/dialects.hpp"

namespace cuda_debug {
namespace {

/// The command as Clang's device pass sees it.
Strings device_side(const Strings& arguments) {
  Strings words;
  for (size_t i = 0; i < arguments.size(); ++i) {
    if (is_one_of(arguments[i], {"-Xarch_host", "-Xcuda-ptxas"})) {
      ++i;
    } else if (arguments[i] != "-Xarch_device") {
      words.push_back(arguments[i]);
    }
  }
  return words;
}

bool has_full_device_information(const Strings& device_words) {
  bool information = false;
  bool unoptimised_on_request = false;
  for (const std::string& word : device_words) {
    if (is_one_of(word, {"-g", "-g2", "-g3", "-ggdb", "-ggdb2", "-ggdb3"})) information = true;
    if (is_one_of(word, {"-g0", "-g1", "-gline-tables-only", "-gline-directives-only"})) {
      information = false;
    }
    if (ends_with(word, "-cuda-noopt-device-debug")) {
      unoptimised_on_request = !starts_with(word, "--no-");
    }
  }
  Options device;
  apply_host_options(device_words, /*msvc=*/false, device);
  return information && (unoptimised_on_request || device.host_optimisation.empty());
}

}  // namespace

Options parse_clang_cuda_options(const Strings& arguments) {
  Options options;
  apply_host_options(arguments, /*msvc=*/false, options);

  const Strings device_words = device_side(arguments);
  options.device_debug = has_full_device_information(device_words);
  for (const std::string& word : device_words) {
    if (starts_with(word, "--cuda-gpu-arch=") || starts_with(word, "--offload-arch=")) {
      const Strings names = split(word.substr(word.find('=') + 1), ',');
      options.architectures.insert(names.begin(), names.end());
    } else if (is_one_of(word,
                         {"-fgpu-flush-denormals-to-zero", "-fgpu-approx-transcendentals",
                          "-fcuda-flush-denormals-to-zero", "-fcuda-approx-transcendentals"})) {
      options.fast_math.insert(word);
    }
  }

  for (const Argument& argument : split_arguments(arguments)) note_unfit_options(argument, options);
  return options;
}

}  // namespace cuda_debug
