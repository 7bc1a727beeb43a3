#include "explain/literals.hpp"

namespace cuda_debug {
namespace {

size_t shortest(const Strings& texts) {
  size_t length = texts.empty() ? 0 : std::string::npos;
  for (const std::string& text : texts) length = std::min(length, text.size());
  return length;
}

class LiteralFinder {
 public:
  explicit LiteralFinder(std::string_view pattern) : rest_(pattern) {}

  /// Reads up to the end of the pattern or of the current group.
  Strings read_alternatives() {
    Strings all;
    bool each_has_one = true;
    do {
      const Strings literals = read_sequence();
      each_has_one = each_has_one && !literals.empty();
      for (const std::string& literal : literals) add_once(all, literal);
    } while (skip("|"));
    return each_has_one ? all : Strings{};
  }

 private:
  enum class Repeat { kOnce, kAtLeastOnce, kOptional };

  Strings read_sequence() {
    Strings best;
    std::string run;
    const auto consider = [&](const Strings& literals) {
      if (shortest(literals) > shortest(best)) best = literals;
    };
    while (!rest_.empty() && rest_[0] != '|' && rest_[0] != ')') {
      const bool is_group = skip("(");
      const Strings of_group = is_group ? read_group() : Strings{};
      const char character = is_group ? '\0' : read_character();
      const Repeat repeat = read_repeat();
      if (character == ' ') continue;
      if (character != '\0' && repeat != Repeat::kOptional) run += to_lower(character);
      if (character != '\0' && repeat == Repeat::kOnce) continue;
      consider({run});
      run.clear();
      if (repeat != Repeat::kOptional) consider(of_group);
    }
    consider({run});
    return best;
  }

  Strings read_group() {
    const bool negated = skip("?!") || skip("?<!");
    if (!negated && skip("?") && !skip("<=")) {
      skip_while("i-");
      if (!skip(":") && !skip("|")) skip("=");
    }
    const Strings literals = read_alternatives();
    skip(")");
    return negated ? Strings{} : literals;
  }

  /// Zero for whatever is not one certain character.
  char read_character() {
    if (skip("[")) {
      while (!rest_.empty() && !skip("]")) take_escaped();
      return '\0';
    }
    if (skip("\\s")) return ' ';
    const bool escaped = starts_with(rest_, "\\");
    const char character = take_escaped();
    const bool special =
        escaped ? is_word_character(character) : contains(".^$", std::string(1, character));
    return special ? '\0' : character;
  }

  Repeat read_repeat() {
    Repeat repeat = Repeat::kAtLeastOnce;
    if (skip("{")) {
      if (starts_with(rest_, "0")) repeat = Repeat::kOptional;
      skip_while("0123456789,");
      skip("}");
    } else if (skip("*") || skip("?")) {
      repeat = Repeat::kOptional;
    } else if (!skip("+")) {
      return Repeat::kOnce;
    }
    skip_while("?+");
    return repeat;
  }

  char take_escaped() {
    if (rest_.size() > 1) skip("\\");
    const char character = rest_[0];
    rest_.remove_prefix(1);
    return character;
  }

  bool skip(std::string_view text) {
    const bool found = starts_with(rest_, text);
    if (found) rest_.remove_prefix(text.size());
    return found;
  }

  void skip_while(std::string_view characters) {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(characters), rest_.size()));
  }

  std::string_view rest_;
};

}  // namespace

Strings required_literals(std::string_view pattern) {
  return LiteralFinder(pattern).read_alternatives();
}

}  // namespace cuda_debug
