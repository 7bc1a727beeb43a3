#include "cfg.hpp"

#include <cmath>
#include <cstdlib>
#include <sstream>
#include <stdexcept>
#include <utility>

#include "files.hpp"

namespace minidark {
namespace {

// Far above any real setting, and low enough that sums of a few cannot overflow.
constexpr int kLargestInteger = 1 << 20;

std::string trim(const std::string& text) {
  const char* blank = " \t";
  const std::size_t first = text.find_first_not_of(blank);
  if (first == std::string::npos) return "";
  return text.substr(first, text.find_last_not_of(blank) - first + 1);
}

// A line may end with LF, CRLF or CR.
std::string with_unix_line_ends(std::string text) {
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '\r') text[i] = text[i + 1] == '\n' ? ' ' : '\n';
  }
  return text;
}

[[noreturn]] void fail_at(const std::string& file, int line, const std::string& problem) {
  throw std::runtime_error(file + ":" + std::to_string(line) + ": " + problem);
}

}  // namespace

Section::Section(std::string name, std::string file, int line)
    : name_(std::move(name)), file_(std::move(file)), line_(line) {}

void Section::add(const std::string& key, const std::string& value, int line) {
  options_.push_back({key, value, line, false});
}

std::string Section::text(const std::string& key, const std::string& fallback) {
  const Option* found = nullptr;
  for (Option& option : options_) {
    if (option.key != key) continue;
    if (option.value.empty()) fail(key + " has no value", key);
    if (found != nullptr && found->value != option.value) {
      fail(key + " is set differently on line " + std::to_string(option.line) + "; keep one", key);
    }
    option.read = true;
    found = &option;
  }
  return found != nullptr ? found->value : fallback;
}

std::vector<double> Section::numbers(const std::string& key) {
  std::vector<double> values;
  std::istringstream list(text(key, ""));
  for (std::string item; std::getline(list, item, ',');) {
    item = trim(item);
    char* end = nullptr;
    values.push_back(std::strtod(item.c_str(), &end));
    if (item.empty() || *end != '\0' || !std::isfinite(values.back())) {
      fail(key + " needs a number, not '" + item.append("'"), key);
    }
  }
  return values;
}

std::vector<int> Section::integers(const std::string& key) {
  std::vector<int> values;
  for (const double number : numbers(key)) {
    if (number != std::floor(number) || std::abs(number) > kLargestInteger) {
      fail(key + " needs a whole number up to " + std::to_string(kLargestInteger), key);
    }
    values.push_back(static_cast<int>(number));
  }
  return values;
}

int Section::integer(const std::string& key, int minimum, std::optional<int> fallback) {
  const std::vector<int> values = integers(key);
  if (values.empty() && fallback) return *fallback;
  if (values.size() != 1 || values[0] < minimum) {
    fail(key + " needs one whole number of at least " + std::to_string(minimum), key);
  }
  return values[0];
}

void Section::fail(const std::string& problem, const std::string& key) const {
  const std::string message = "[" + name_ + "]: " + problem;
  for (const Option& option : options_) {
    if (option.key == key) fail_at(file_, option.line, message);
  }
  fail_at(file_, line_, message);
}

std::vector<Section> parse_cfg(const std::string& text, const std::string& file) {
  if (text.find('\0') != std::string::npos) {
    throw std::runtime_error(file + " is not UTF-8 text; give the .cfg file, saved as UTF-8");
  }
  const std::string byte_order_mark = "\xEF\xBB\xBF";
  const std::size_t start = text.rfind(byte_order_mark, 0) == 0 ? byte_order_mark.size() : 0;
  std::istringstream lines(with_unix_line_ends(text.substr(start)));
  std::vector<Section> sections;
  int number = 0;
  for (std::string line; std::getline(lines, line);) {
    ++number;
    line = lower_case(trim(line.substr(0, line.find_first_of("#;"))));
    if (line.empty()) continue;
    const std::size_t equals = line.find('=');
    if (line.front() == '[' && line.back() == ']') {
      sections.emplace_back(trim(line.substr(1, line.size() - 2)), file, number);
    } else if (equals != std::string::npos && equals > 0 && !sections.empty()) {
      sections.back().add(trim(line.substr(0, equals)), trim(line.substr(equals + 1)), number);
    } else {
      fail_at(file, number, "expected a [section] or, inside one, key=value; found '" + line + "'");
    }
  }
  return sections;
}

}  // namespace minidark
