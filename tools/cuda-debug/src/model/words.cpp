#include "model/words.hpp"

namespace cuda_debug {
namespace {

std::string take_posix_word(std::string_view text, size_t& at) {
  std::string word;
  char quote = 0;
  for (; at < text.size() && (quote != 0 || !is_blank(text[at])); ++at) {
    const char c = text[at];
    const std::string_view next = text.substr(at + 1, 1);
    const bool escapes =
        c == '\\' && !next.empty() && (quote == 0 || (quote == '"' && contains("\"\\$`", next)));
    if (escapes) {
      word += text[++at];
    } else if (quote == 0 && (c == '"' || c == '\'')) {
      quote = c;
    } else if (quote != 0 && c == quote) {
      quote = 0;
    } else {
      word += c;
    }
  }
  return word;
}

std::string take_windows_word(std::string_view text, size_t& at) {
  std::string word;
  bool quoted = false;
  size_t backslashes = 0;
  for (; at < text.size() && (quoted || !is_blank(text[at])); ++at) {
    const char c = text[at];
    if (c != '"') {
      word += c;
    } else {
      // Before a quote, each pair of backslashes is one, and an odd one makes the quote literal.
      word.resize(word.size() - (backslashes + 1) / 2);
      if (backslashes % 2 == 1) {
        word += '"';
      } else {
        quoted = !quoted;
      }
    }
    backslashes = c == '\\' ? backslashes + 1 : 0;
  }
  return word;
}

}  // namespace

Strings split_words(std::string_view command, Quoting quoting) {
  Strings words;
  for (size_t at = 0; at < command.size(); ++at) {
    if (is_blank(command[at])) continue;
    words.push_back(quoting == Quoting::kPosix ? take_posix_word(command, at)
                                               : take_windows_word(command, at));
  }
  return words;
}

Strings split_nvcc_list(std::string_view value) {
  Strings items(1);
  bool quoted = false;
  for (size_t i = 0; i < value.size(); ++i) {
    if (value[i] == '\\' && is_one_of(value.substr(i + 1, 1), {",", "\""})) {
      items.back() += value[++i];
    } else if (value[i] == ',' && !quoted) {
      items.emplace_back();
    } else {
      quoted = quoted != (value[i] == '"');
      items.back() += value[i];
    }
  }
  items.erase(std::remove(items.begin(), items.end(), std::string()), items.end());
  return items;
}

}  // namespace cuda_debug
