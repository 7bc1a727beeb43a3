#include "explain/log/lines.hpp"

#include "util/encoding.hpp"
#include "util/error.hpp"
#include "util/regex.hpp"
#include "util/text.hpp"

namespace cuda_debug {
namespace {

constexpr size_t kLongestLine = size_t{256} * 1024;
constexpr char kEscape = '\x1b';
constexpr std::string_view kNoBreakSpace = "\xC2\xA0";

bool is_control_byte(char c) { return static_cast<unsigned char>(c) < ' ' && c != '\t'; }

/// Zero bytes alone do not count: UTF-16 that was appended with no byte-order mark is half zeros,
/// and reads well without them.
bool looks_binary(std::string_view start) {
  const auto zeros = static_cast<size_t>(std::count(start.begin(), start.end(), '\0'));
  const auto odd = static_cast<size_t>(std::count_if(start.begin(), start.end(), [](char c) {
    return is_control_byte(c) && c != '\0' && c != kEscape && c != '\b' && c != '\a' &&
           !is_blank(c);
  }));
  return odd * 50 > start.size() || zeros * 10 > start.size() * 6;
}

/// The length of the colour code or terminal hyperlink at the start of `text`.
size_t escape_length(std::string_view text) {
  const std::string_view kind = text.substr(1, 1);
  size_t end = 2;
  if (kind == "[") {
    while (end < text.size() && (text[end] < '@' || text[end] > '~')) ++end;
  } else if (kind == "]") {
    end = std::min(text.find_first_of("\a\x1b", end), text.size());
    if (text.substr(end, 1) == "\x1b") ++end;
  } else if (kind != "(") {
    return 1;
  }
  return end + 1;
}

void remove_control_codes(std::string& line) {
  if (std::none_of(line.begin(), line.end(), is_control_byte)) return;
  line.erase(std::remove(line.begin(), line.end(), '\0'), line.end());
  std::string clean;
  for (size_t at = 0; at < line.size();) {
    if (!is_control_byte(line[at])) clean += line[at];
    at += line[at] == kEscape ? escape_length(std::string_view(line).substr(at)) : 1;
  }
  line = std::move(clean);
}

/// A colour code that was pasted has lost its escape character, or shows it in some other way.
void remove_pasted_colours(std::string& line) {
  static const Regex colour(
      "(?:\xEF\xBF\xBD|\xE2\x90\x9B|"
      R"(\^\[|\\x1b|\\033|\\u001b)\[[\d;]*[mK]|\[\d[\d;]*m(?:\[K)?|\[m\[K)");
  if (!contains(line, "[0m") && !contains(line, "[m")) return;
  std::string clean;
  size_t at = 0;
  for (auto match = colour.search(line); !match.empty(); match = colour.search(line, at)) {
    clean.append(line, at, match[0].begin - at);
    at = match[0].end;
  }
  line = clean + line.substr(at);
}

void remove_prefixes(std::string& line) {
  static const Regex prefixes(
      R"(^(?:)"
      R"(\[?(?:\d{4}[-/]\d\d[-/]\d\d[T ])?\d\d?:\d\d:\d\d(?:[.,:]\d+)?(?:Z|[+-]\d\d:?\d\d| [AP]M)?\]?[ \t]?)"
      R"(| *\d+(?::\d+)?>)"                 // MSBuild's project number
      R"(|\d+: )"                           // ctest --verbose
      R"(|#\d+ \d+\.\d+ )"                  // docker build
      R"(|##\[error\])"                     // GitHub Actions, Azure Pipelines
      R"(| ?\[(?i:build|cmake|ctest)\] ?)"  // VS Code, Visual Studio
      R"(|\[rank\d+\]: ?)"                  // torchrun
      R"(|\(\w+ pid=\d+\) )"                // Ray
      R"(| *cargo:warning=)"                // a Rust build script
      R"(|> ?)"                             // a quotation in a mail or in Markdown
      "| *\xE2\x94\x82"                     // the box that pip and conda draw
      R"(){1,4})");
  const std::string_view text = trim(line);
  if (text.empty() || !contains("0123456789[#(>c\xE2", text.substr(0, 1))) return;
  const auto match = prefixes.search(line);
  if (!match.empty()) line.erase(0, match[0].end);
}

}  // namespace

void read_log_lines(std::istream& log, const std::string& name,
                    const std::function<void(LogLine&&)>& take,
                    const std::function<void(size_t)>& progress) {
  size_t number = 0;
  size_t bytes = 0;
  bool has_text = false;
  bool after_return = false;
  std::string line;
  const auto finish_line = [&] {
    remove_control_codes(line);
    remove_pasted_colours(line);
    // A log copied from a web page has no-break spaces.
    if (contains(line, kNoBreakSpace)) line = replace_all(line, kNoBreakSpace, " ");
    has_text = has_text || !trim(line).empty();
    remove_prefixes(line);
    take({++number, line});
    line.clear();
  };

  TextStream stream(log);
  for (std::string piece; stream.read(piece); progress(bytes)) {
    if (bytes == 0 && looks_binary(piece)) throw Error("{} is binary, not a log", name);
    bytes += piece.size();
    for (auto begin = piece.begin(); begin != piece.end();) {
      const auto end =
          std::find_if(begin, piece.end(), [](char c) { return c == '\n' || c == '\r'; });
      const auto room = static_cast<std::ptrdiff_t>(kLongestLine - line.size());
      line.append(begin, begin + std::min(end - begin, room));
      if (end == piece.end()) break;
      const bool completes_break =
          after_return && line.find_first_not_of('\0') == std::string::npos;
      if (!completes_break) finish_line();
      after_return = *end == '\r';
      begin = end + 1;
    }
  }
  if (log.bad()) throw Error("cannot read all of {}", name);
  finish_line();
  if (!has_text) throw Error("{} is empty. To capture errors too, add 2>&1 to the command.", name);
}

}  // namespace cuda_debug
