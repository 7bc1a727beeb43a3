#include "audit/msbuild/condition.hpp"

#include "util/text.hpp"

namespace cuda_debug {
namespace {

/// In this order, `or` is the greater of two values and `and` the lesser.
enum class Truth { kFalse, kUnknown, kTrue };

using Operand = std::optional<std::string>;

Truth known_truth(bool value) { return value ? Truth::kTrue : Truth::kFalse; }

Truth truth_of(const Operand& operand) {
  const std::string text = lower(operand.value_or(""));
  if (is_one_of(text, {"true", "on", "yes"})) return Truth::kTrue;
  if (is_one_of(text, {"false", "off", "no"})) return Truth::kFalse;
  return Truth::kUnknown;
}

/// Numbers and versions alike, as their dotted parts.
std::optional<std::vector<unsigned long>> number_parts(const std::string& text) {
  std::vector<unsigned long> parts;
  for (const std::string& part : split(text, '.')) {
    if (part.size() > 9 || !std::all_of(part.begin(), part.end(), is_digit)) return std::nullopt;
    parts.push_back(std::stoul(part));
  }
  if (parts.empty()) return std::nullopt;
  while (!parts.empty() && parts.back() == 0) parts.pop_back();
  return parts;
}

Truth compare_operands(const Operand& left, std::string_view sign, const Operand& right) {
  if (!left || !right) return Truth::kUnknown;
  if (sign == "==" || sign == "!=") {
    return known_truth((lower(*left) == lower(*right)) == (sign == "=="));
  }
  const auto a = number_parts(*left);
  const auto b = number_parts(*right);
  if (!a || !b) return Truth::kUnknown;
  return known_truth(*a == *b ? sign.size() == 2 : (*a < *b) == (sign[0] == '<'));
}

/// Recursive descent in three-valued logic: `unknown or true` is true.
class ConditionParser {
 public:
  ConditionParser(std::string_view text, const ConditionContext& context)
      : rest_(text), context_(context) {}

  Truth parse() {
    const Truth value = either();
    return malformed_ || !trim(rest_).empty() ? Truth::kUnknown : value;
  }

 private:
  Truth either() {
    Truth value = both();
    while (take("or")) value = std::max(value, both());
    return value;
  }

  Truth both() {
    Truth value = single();
    while (take("and")) value = std::min(value, single());
    return value;
  }

  Truth single() {
    constexpr int kDeepest = 64;
    if (++depth_ > kDeepest) malformed_ = true;
    const Truth value = malformed_ ? Truth::kUnknown : term();
    --depth_;
    return value;
  }

  Truth term() {
    if (take("!")) {
      const Truth value = single();
      return value == Truth::kUnknown ? value : known_truth(value == Truth::kFalse);
    }
    if (take("(")) {
      const Truth value = either();
      expect(")");
      return value;
    }
    const bool asks_existence = take("exists");
    if (asks_existence || take("hastrailingslash")) {
      expect("(");
      const Operand path = operand();
      expect(")");
      if (!path) return Truth::kUnknown;
      return known_truth(asks_existence ? context_.exists(*path)
                                        : ends_with(*path, "\\") || ends_with(*path, "/"));
    }
    const Operand left = operand();
    for (const std::string_view sign : {"==", "!=", "<=", ">=", "<", ">"}) {
      if (take(sign)) return compare_operands(left, sign, operand());
    }
    return truth_of(left);
  }

  Operand operand() {
    const bool quoted = take("'");
    size_t end = 0;
    while (end < rest_.size()) {
      const char c = rest_[end];
      if ((c == '$' || c == '%' || c == '@') && rest_.substr(end + 1, 1) == "(") {
        end = after_parentheses(rest_, end + 1);
      } else if (quoted ? c != '\'' : is_word_character(c) || c == '.') {
        ++end;
      } else {
        break;
      }
    }
    const std::string_view text = rest_.substr(0, end);
    rest_.remove_prefix(text.size());
    if (quoted) expect("'");
    return context_.expand(text);
  }

  bool take(std::string_view token) {
    if (malformed_) return false;
    rest_ = trim(rest_);
    const bool runs_on = is_word_character(token.back()) && rest_.size() > token.size() &&
                         is_word_character(rest_[token.size()]);
    if (runs_on || lower(rest_.substr(0, token.size())) != token) return false;
    rest_.remove_prefix(token.size());
    return true;
  }

  void expect(std::string_view token) { malformed_ = !take(token); }

  std::string_view rest_;
  const ConditionContext& context_;
  int depth_ = 0;
  bool malformed_ = false;
};

}  // namespace

std::optional<bool> evaluate_condition(std::string_view condition,
                                       const ConditionContext& context) {
  if (trim(condition).empty()) return true;
  const Truth value = ConditionParser(condition, context).parse();
  if (value == Truth::kUnknown) return std::nullopt;
  return value == Truth::kTrue;
}

size_t after_parentheses(std::string_view text, size_t open) {
  size_t depth = 0;
  for (size_t i = open; i < text.size(); ++i) {
    if (text[i] == '(') ++depth;
    if (text[i] == ')' && --depth == 0) return i + 1;
  }
  return std::string_view::npos;
}

}  // namespace cuda_debug
