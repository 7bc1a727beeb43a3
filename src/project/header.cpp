#include "project/header.hpp"

#include <fmt/format.h>

#include <optional>
#include <sstream>

namespace cuda_debug {
namespace {

/// Keeps the line breaks, so that line numbers hold.
std::string without_c_comments(std::string_view text) {
  std::string code;
  bool in_string = false;
  for (size_t i = 0; i < text.size(); ++i) {
    const std::string_view two = text.substr(i, 2);
    if (!in_string && (two == "//" || two == "/*")) {
      const size_t close = two == "//" ? text.find('\n', i) : text.find("*/", i + 2);
      if (close == std::string_view::npos) break;
      const std::string_view comment = text.substr(i, close - i);
      code.append(static_cast<size_t>(std::count(comment.begin(), comment.end(), '\n')), '\n');
      i = two == "//" ? close - 1 : close + 1;
      continue;
    }
    if (text[i] == '"' && (i == 0 || text[i - 1] != '\\')) in_string = !in_string;
    if (text[i] == '\n') in_string = false;
    code += text[i];
  }
  return code;
}

std::string take_identifier(std::string_view& text) {
  text = trim(text);
  const auto length = std::find_if_not(text.begin(), text.end(), is_word_character) - text.begin();
  std::string word(text.substr(0, static_cast<size_t>(length)));
  text = trim(text.substr(word.size()));
  return word;
}

std::optional<bool> constant_condition(std::string_view condition, const Macros& macros) {
  const auto macro = macros.find(std::string(condition));
  if (macro != macros.end()) condition = macro->second.value;
  if (condition.empty() || !std::all_of(condition.begin(), condition.end(), is_digit)) return {};
  return condition != "0";
}

/// Follows nested #if blocks as far as their conditions are constant.
class Branches {
 public:
  bool active() const { return blocks_.empty() || blocks_.back().active; }

  void follow(const std::string& directive, std::optional<bool> condition) {
    if (starts_with(directive, "if")) blocks_.push_back({!active(), false});
    if (blocks_.empty()) return;
    if (directive == "endif") return blocks_.pop_back();
    Block& block = blocks_.back();
    block.active = !block.settled && condition.value_or(true);
    block.settled = block.settled || condition.value_or(false);
  }

 private:
  struct Block {
    bool settled;  ///< No later branch can be taken.
    bool active;
  };
  std::vector<Block> blocks_;
};

}  // namespace

Macros read_header_macros(const fs::path& header, const std::string& shown_as) {
  Macros macros;
  Branches branches;
  std::string guard;
  size_t directives = 0;
  size_t number = 0;
  std::istringstream lines(without_c_comments(read_text(header)));
  for (std::string line; std::getline(lines, line);) {
    ++number;
    std::string_view rest = trim(line);
    if (!starts_with(rest, "#")) continue;
    rest.remove_prefix(1);
    const std::string directive = take_identifier(rest);
    if (directive == "ifndef" && directives == 0) guard = rest;
    if (directive != "pragma") ++directives;

    if (is_one_of(directive, {"if", "elif"})) {
      branches.follow(directive, constant_condition(rest, macros));
    } else if (is_one_of(directive, {"ifdef", "ifndef", "else", "endif"})) {
      branches.follow(directive, std::nullopt);
    } else if (branches.active() && is_one_of(directive, {"define", "undef"})) {
      const std::string name = take_identifier(rest);
      if (directive == "undef") {
        macros.erase(name);
      } else if (!name.empty() && (name != guard || !rest.empty())) {
        macros[name] = {std::string(rest), {shown_as, number}};
      }
    }
  }
  return macros;
}

}  // namespace cuda_debug
