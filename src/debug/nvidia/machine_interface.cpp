#include "debug/nvidia/machine_interface.hpp"

#include "util/text.hpp"

namespace cuda_debug {
namespace {

char take_mi_character(std::string_view& text) {
  if (text.empty()) return '\0';
  const char first = text[0];
  text.remove_prefix(1);
  return first;
}

std::string take_mi_string(std::string_view& text) {
  std::string value;
  for (char c = take_mi_character(text); c != '"' && c != '\0'; c = take_mi_character(text)) {
    if (c == '\\' && text.size() >= 3 && is_digit(text[0])) {
      c = static_cast<char>((text[0] - '0') * 64 + (text[1] - '0') * 8 + (text[2] - '0'));
      text.remove_prefix(3);
    } else if (c == '\\') {
      c = take_mi_character(text);
      if (c == 'n' || c == 't') c = ' ';
    }
    value += c;
  }
  return value;
}

/// Up to the closing bracket. A list's items may have names, which say nothing.
Json take_mi_items(std::string_view& text, Json items, int depth) {
  constexpr int kDeepest = 16;
  std::string name;
  for (char c = take_mi_character(text); c != '\0' && c != '}' && c != ']' && depth < kDeepest;
       c = take_mi_character(text)) {
    if (c == '"' || c == '{' || c == '[') {
      const Json empty = c == '{' ? Json::object() : Json::array();
      Json value = c == '"' ? Json(take_mi_string(text)) : take_mi_items(text, empty, depth + 1);
      if (items.is_array()) {
        items.push_back(std::move(value));
      } else {
        items[name] = std::move(value);
      }
      name.clear();
    } else if (c != ',' && c != '=') {
      name += c;
    }
  }
  return items;
}

}  // namespace

Json read_mi_result(std::string_view line) {
  constexpr std::string_view kDone = "^done,";
  if (!starts_with(line, kDone)) return {};
  line.remove_prefix(kDone.size());
  return take_mi_items(line, Json::object(), 0);
}

}  // namespace cuda_debug
