#include "nvcc/source_code.hpp"

#include "util/regex.hpp"

namespace cuda_debug {
namespace {

struct CodeToken {
  std::string text;
  size_t line = 0;

  bool is_name() const { return is_identifier(text); }
};

/// Where the comment, literal, word or operator that starts at `at` ends.
size_t end_of_code_token(const std::string& source, size_t at) {
  static const std::set<std::string_view> pairs = {
      "==", "!=", "<=", ">=", "++", "--", "+=", "-=", "*=", "/=", "%=", "|=", "&=", "^="};
  const auto past = [&](std::string_view end, size_t from) {
    const size_t found = source.find(end, from);
    return found == std::string::npos ? source.size() : found + end.size();
  };
  const std::string_view two = std::string_view(source).substr(at, 2);
  if (two == "//") return past("\n", at);
  if (two == "/*") return past("*/", at + 2);
  if (two == "R\"") {
    const size_t open = past("(", at);
    return past(")" + source.substr(at + 2, open - at - 3) + "\"", open);
  }
  size_t end = at + 1;
  if (two[0] == '"' || two[0] == '\'') {
    while (end < source.size() && source[end] != two[0] && source[end] != '\n') {
      end += source[end] == '\\' ? 2 : 1;
    }
    return std::min(end + 1, source.size());
  }
  if (!is_word_character(two[0])) return pairs.count(two) != 0 ? at + 2 : end;
  while (end < source.size() &&
         (is_word_character(source[end]) || (is_digit(two[0]) && source[end] == '\''))) {
    ++end;
  }
  return end;
}

std::vector<CodeToken> code_tokens(const std::string& source) {
  std::vector<CodeToken> tokens;
  size_t line = 1;
  for (size_t at = 0; at < source.size();) {
    const std::string_view text =
        std::string_view(source).substr(at, end_of_code_token(source, at) - at);
    if (!is_blank(text[0]) && !starts_with(text, "//") && !starts_with(text, "/*")) {
      tokens.push_back({std::string(text), line});
    }
    line += static_cast<size_t>(std::count(text.begin(), text.end(), '\n'));
    at += text.size();
  }
  return tokens;
}

struct FunctionHead {
  size_t name = 0;  ///< The index of its token; 0 if this is no function.
  bool has_body = false;
};

/// The name stands before the last parentheses: earlier ones are attributes, or macros for them.
FunctionHead function_head(const std::vector<CodeToken>& tokens, size_t keyword) {
  FunctionHead head;
  size_t last_name = 0;
  int depth = 0;
  for (size_t at = keyword + 1; at < tokens.size(); ++at) {
    const std::string& text = tokens[at].text;
    if (depth == 0) {
      if (text == "operator") return {at, true};
      if (text == "{" || text == ";") return {head.name, text == "{"};
      if (text == "(" && !is_one_of(tokens[last_name].text, {"noexcept", "requires", "decltype"})) {
        head.name = last_name;
      }
      if (tokens[at].is_name()) last_name = at;
    }
    if (text == "(" || text == "<") ++depth;
    if ((text == ")" || text == ">") && depth > 0) --depth;
    if (text == "{" || text == ";") return {head.name, text == "{"};
  }
  return {};
}

}  // namespace

Strings included_names(const std::string& source) {
  static const Regex include(
      R"((?://[^\n]*|/\*(?s:.*?)\*/)(*SKIP)(*FAIL)|#[ \t]*include[ \t]*["<]([^">\n]+))");
  Strings names;
  for (auto found = include.search(source); !found.empty();
       found = include.search(source, found[0].end)) {
    names.push_back(source.substr(found[1].begin, found[1].end - found[1].begin));
  }
  return names;
}

Outline read_outline(const std::string& source) {
  Outline outline;
  outline.includes = included_names(source);
  const std::vector<CodeToken> tokens = code_tokens(source);
  std::set<size_t> function_names;
  for (size_t at = 0; at < tokens.size(); ++at) {
    const std::string& text = tokens[at].text;
    if (text == "__global__" || text == "__device__") {
      const FunctionHead head = function_head(tokens, at);
      if (head.name == 0 || !head.has_body) continue;
      function_names.insert(head.name);
      (text == "__global__" ? outline.kernels : outline.device_functions)
          .insert(tokens[head.name].text);
    } else if (tokens[at].is_name() && function_names.count(at) == 0) {
      outline.mentions.insert(text);
    }
  }
  return outline;
}

std::set<std::string> names_in_scope(const std::string& source, size_t line) {
  const std::vector<CodeToken> tokens = code_tokens(source);
  std::set<std::string> names;
  std::set<std::string> on_line;
  int closed = 0;
  bool in_head_of_closed = false;
  for (auto token = tokens.rbegin(); token != tokens.rend(); ++token) {
    const std::string& text = token->text;
    if (token->line == line && token->is_name() && !on_line.insert(text).second) names.insert(text);
    if (token->line >= line) continue;
    if (text == "}") {
      ++closed;
    } else if (text == "{" && closed > 0) {
      // The head of `if (...) {}` is out of scope too, but not that of `int sums[2] = {}`.
      const auto before = std::next(token);
      in_head_of_closed = --closed == 0 && before != tokens.rend() && before->text == ")";
    } else if (in_head_of_closed && closed == 0 && (text == ")" || text == "(")) {
      in_head_of_closed = text == ")";
    } else if (closed == 0 && !in_head_of_closed && token->is_name()) {
      if (text == "__global__" || text == "__device__") break;
      names.insert(text);
    }
  }
  return names;
}

std::set<std::string> names_only_read(const std::string& line) {
  const std::vector<CodeToken> tokens = code_tokens(line);
  const auto text_at = [&](size_t at) { return at < tokens.size() ? tokens[at].text : ""; };
  const auto steps = [](const std::string& text) { return text == "++" || text == "--"; };
  const auto assigns = [](const std::string& text) {
    return ends_with(text, "=") && !is_one_of(text, {"==", "!=", "<=", ">="});
  };
  std::set<std::string> read;
  std::set<std::string> written;
  for (size_t at = 0; at < tokens.size(); ++at) {
    if (!tokens[at].is_name()) continue;
    const bool changes = steps(text_at(at - 1)) || text_at(at - 1) == "&" ||
                         steps(text_at(at + 1)) || assigns(text_at(at + 1));
    (changes ? written : read).insert(tokens[at].text);
  }
  for (const std::string& name : written) read.erase(name);
  return read;
}

}  // namespace cuda_debug
