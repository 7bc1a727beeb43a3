#include "util/shell_words.hpp"

#include "util/platform.hpp"

namespace cuda_debug {
namespace {

/// Whether a backslash before `next` only protects it, inside `quote` or outside any.
bool is_escape(Quoting quoting, char quote, std::string_view next) {
  if (next.empty() || quote == '\'') return false;
  // nvcc reads \, itself, and a backslash on Windows is a part of a path.
  if (quoting == Quoting::kNvcc) return contains(kOnWindows ? "\"" : "\"\\ ", next);
  return quote == 0 || contains("\"\\$`", next);
}

std::string take_posix_word(std::string_view text, Quoting quoting, size_t& at) {
  std::string word;
  char quote = 0;
  for (; at < text.size() && (quote != 0 || !is_blank(text[at])); ++at) {
    const char c = text[at];
    if (c == '\\' && is_escape(quoting, quote, text.substr(at + 1, 1))) {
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
    words.push_back(quoting == Quoting::kWindows ? take_windows_word(command, at)
                                                 : take_posix_word(command, quoting, at));
  }
  return words;
}

}  // namespace cuda_debug
