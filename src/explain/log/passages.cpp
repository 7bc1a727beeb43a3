#include "explain/log/passages.hpp"

#include "explain/log/lines.hpp"
#include "util/text.hpp"

namespace cuda_debug {
namespace {

/// Ninja's [3/40] and Make's [ 25%].
bool is_progress_line(std::string_view text) {
  if (!starts_with(text, "[")) return false;
  const size_t end = text.find_first_not_of("0123456789/% ", 1);
  return end > 3 && end != std::string_view::npos && text[end] == ']';
}

bool starts_passage(const LogLine& line) {
  const std::string_view text = trim(line.text);
  return is_progress_line(text) || is_status_line(line) || starts_with(text, "CMake Error") ||
         starts_with(text, "CMake Warning") || starts_with(text, "------ ") ||
         starts_with(text, "Compiling CUDA source file");
}

/// GCC's and Clang's "  12 | code".
bool is_numbered_source(std::string_view text) {
  const size_t bar = text.find_first_not_of("0123456789 ");
  return bar > 1 && bar != std::string_view::npos && text.substr(bar - 1, 2) == " |";
}

bool is_caret_line(std::string_view text) {
  return text.find_first_not_of(" \t^~") == std::string_view::npos && contains(text, "^");
}

}  // namespace

void read_log(std::istream& log, const std::string& name,
              const std::function<void(const Passage&)>& take,
              const std::function<void(size_t)>& progress) {
  constexpr size_t kMostLines = 4096;
  constexpr size_t kMostBytes = size_t{1} << 20U;
  Passage passage;
  size_t bytes = 0;
  constexpr size_t kNoWarning = std::string::npos;
  size_t warning_indent = kNoWarning;
  const auto finish_passage = [&] {
    if (!passage.empty()) take(passage);
    passage.clear();
    bytes = 0;
  };
  const auto add_line = [&](LogLine&& line) {
    const std::string& text = line.text;
    const size_t indent = text.find_first_not_of(" \t");
    const bool in_warning = indent > warning_indent && !starts_with(trim(text), "CMake Error");
    if (trim(text).empty() || in_warning || is_numbered_source(text)) return;
    const bool warns =
        starts_with(trim(text), "CMake Warning") || starts_with(trim(text), "CMake Deprecation");
    warning_indent = warns ? indent : kNoWarning;
    if (is_caret_line(text)) {
      const bool follows_source = !passage.empty() && passage.back().number + 1 == line.number &&
                                  is_blank(passage.back().text[0]);
      if (follows_source) passage.pop_back();
      return;
    }
    if (starts_passage(line) || passage.size() == kMostLines || bytes > kMostBytes)
      finish_passage();
    bytes += text.size();
    passage.push_back(std::move(line));
  };
  read_log_lines(log, name, add_line, progress);
  finish_passage();
}

}  // namespace cuda_debug
