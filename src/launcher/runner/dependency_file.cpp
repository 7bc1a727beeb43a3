#include "launcher/runner/dependency_file.hpp"

#include <set>

#include "launcher/plan/not_understood.hpp"
#include "util/files.hpp"

namespace cuda_debug::launcher {
namespace {

/// A line such as: # 12 "name" 1 3
struct Marker {
  std::string_view name;
  std::string_view flags;
};

template <typename Visit>
void for_each_marker(std::string_view text, Visit visit) {
  for (size_t begin = 0; begin < text.size();) {
    const size_t end = std::min(text.find('\n', begin), text.size());
    const std::string_view line = text.substr(begin, end - begin);
    begin = end + 1;
    if (line.size() < 3 || !starts_with(line, "# ") || !is_digit(line[2])) continue;
    const size_t open = line.find('"');
    const size_t close = line.rfind('"');
    if (open == close) throw NotUnderstood("a line marker names no file: {}", line);
    visit(Marker{line.substr(open + 1, close - open - 1), line.substr(close + 1)});
  }
}

bool is_no_file(std::string_view name) { return starts_with(name, "<") || ends_with(name, "//"); }

}  // namespace

std::string dependency_text(const DependencyRule& rule, const Strings& preprocessed) {
  std::set<std::string, std::less<>> entered;
  std::set<std::string, std::less<>> listed;
  Strings files;
  for (const std::string& file : preprocessed) {
    for_each_marker(read_bytes(file), [&](const Marker& marker) {
      if (is_no_file(marker.name)) return;
      const bool enters = entered.empty() || starts_with(marker.flags, " 1");
      if (!enters) {
        if (entered.count(marker.name) != 0) return;
        throw NotUnderstood("a #line directive names {}", marker.name);
      }
      if (contains(marker.name, "\\")) throw NotUnderstood("{} is escaped", marker.name);
      entered.emplace(marker.name);
      if ((rule.system_headers || !contains(marker.flags, "3")) &&
          listed.emplace(marker.name).second) {
        files.push_back(replace_all(marker.name, " ", "\\ "));
      }
    });
  }
  std::string text = rule.target + " : " + join(files, " \\\n    ") + "\n";
  for (size_t i = 1; rule.phony_targets && i < files.size(); ++i) text += "\n" + files[i] + ":\n";
  return text;
}

}  // namespace cuda_debug::launcher
