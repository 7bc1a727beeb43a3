#pragma once

#include <algorithm>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace cuda_debug {

using Strings = std::vector<std::string>;

inline bool is_blank(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
inline bool is_digit(char c) { return c >= '0' && c <= '9'; }
inline char to_lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c + 32) : c; }
inline bool is_word_character(char c) {
  return is_digit(c) || c == '_' || (to_lower(c) >= 'a' && to_lower(c) <= 'z');
}

inline bool starts_with(std::string_view text, std::string_view start) {
  return text.substr(0, start.size()) == start;
}
inline bool ends_with(std::string_view text, std::string_view end) {
  return text.size() >= end.size() && text.substr(text.size() - end.size()) == end;
}
inline bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}
inline bool is_one_of(std::string_view text, std::initializer_list<std::string_view> choices) {
  return std::find(choices.begin(), choices.end(), text) != choices.end();
}

std::string lower(std::string_view text);
std::string_view trim(std::string_view text);
bool is_identifier(std::string_view text);

/// The trimmed, non-empty pieces between separators.
Strings split(std::string_view text, char separator);

std::string replace_all(std::string_view text, std::string_view from, std::string_view to);

/// The last part of a path written with either kind of slash.
std::string file_name(std::string_view path);

/// Cuts the middle out of text longer than `limit` bytes.
std::string shorten(std::string_view text, size_t limit);

/// "1 file", "2 files".
std::string count_of(size_t count, std::string_view noun);

/// One word for a POSIX shell, quoted only if it has to be.
std::string shell_word(std::string_view text);

template <typename Range>
std::string join(const Range& parts, std::string_view separator) {
  std::string text;
  std::string_view before;
  for (const auto& part : parts) {
    text.append(before).append(part);
    before = separator;
  }
  return text;
}

/// Appends to a list that keeps its first-seen order. For short lists only.
inline void add_once(Strings& list, const std::string& item) {
  if (std::find(list.begin(), list.end(), item) == list.end()) list.push_back(item);
}

}  // namespace cuda_debug
