// The syntax of darknet's .cfg files. What the sections mean is in network.cpp.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace minidark {

// One [name] with its key=value lines. Names, keys and values are in lower case.
class Section {
 public:
  struct Option {
    std::string key;
    std::string value;
    int line;
    bool read;
  };

  Section(std::string name, std::string file, int line);

  const std::string& name() const { return name_; }
  int line() const { return line_; }
  const std::vector<Option>& options() const { return options_; }
  void add(const std::string& key, const std::string& value, int line);

  // Each of these marks the key as read. A list is empty where the key is absent.
  std::string text(const std::string& key, const std::string& fallback);
  int integer(const std::string& key, int minimum, std::optional<int> fallback = std::nullopt);
  std::vector<int> integers(const std::string& key);
  std::vector<double> numbers(const std::string& key);

  // Throws, pointing at the key's line if there is one and else at the section's.
  [[noreturn]] void fail(const std::string& problem, const std::string& key = "") const;

 private:
  std::string name_;
  std::string file_;
  int line_;
  std::vector<Option> options_;
};

// `file` is only for messages.
std::vector<Section> parse_cfg(const std::string& text, const std::string& file);

}  // namespace minidark
