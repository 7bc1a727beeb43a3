// Splits a CUDA compiler's arguments into options, by the option table alone.
#pragma once

#include "nvcc/option_table.hpp"

namespace cuda_debug {

/// An option under its short name, or a word that is no option.
struct Argument {
  size_t first = 0;  ///< Its position among the words.
  size_t count = 1;  ///< 2 where the value is the next word.
  std::string name;  ///< The whole word, where the table gives it no value.
  std::string value;
  bool takes_value = false;

  /// As the table's patterns see it: -O=3.
  std::string text() const { return takes_value ? name + "=" + value : name; }

  /// Null for an option that no configuration cares about, and for forwarders.
  const Meaning* meaning() const;
};

/// `words` is the command without the compiler. Each word belongs to exactly one result.
std::vector<Argument> split_arguments(const Strings& words);

/// One option inside the value of a forwarder such as -Xcompiler or -Xptxas.
struct ForwardedOption {
  size_t begin = 0;  ///< Its span in the forwarder's value, with its own value.
  size_t end = 0;
  const Meaning* meaning = nullptr;
};

/// None if `argument` is no forwarder. An escaped or quoted comma or blank does not split.
std::vector<ForwardedOption> forwarded_options(const Argument& argument);

/// The words that the other program gets from such a value, which a shell reads again.
Strings forwarded_words(const std::string& value);

/// Splits one of nvcc's list values at the commas that are neither `\,` nor in double quotes.
Strings split_nvcc_list(std::string_view value);

}  // namespace cuda_debug
