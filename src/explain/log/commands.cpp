#include "explain/log/commands.hpp"

#include "util/regex.hpp"
#include "util/shell_words.hpp"

namespace cuda_debug {
namespace {

/// A wrapped command goes on until its source file has been named. A console cuts full lines
/// anywhere; other wrapping happens at a space.
std::string unwrapped_command(const Passage& passage, size_t first) {
  static const Regex names_source(R"((?i)\.(?:cu|cpp|cc|cxx|c)["']*(?:\s|$))");
  constexpr size_t kMostLines = 80;
  std::string text = passage[first].text;
  const size_t width = text.size();
  const size_t end = std::min(passage.size(), first + kMostLines);
  for (size_t i = first + 1; i < end && !names_source.found_in(text); ++i) {
    const bool cut_anywhere =
        passage[i - 1].text.size() == width && !starts_with(passage[i].text, "  ");
    text += (cut_anywhere ? "" : " ") + passage[i].text;
  }
  return text;
}

}  // namespace

void read_nvcc_commands(const Passage& passage, Build& build) {
  static const Regex nvcc(R"((?i)(?:^|[\s"/\\])nvcc(\.exe)?"?\s+(?=-|$))");
  constexpr size_t kMostCommands = 200;
  for (size_t i = 0; i < passage.size() && build.compiles.size() < kMostCommands; ++i) {
    const auto match = nvcc.search(passage[i].text + " ");
    if (match.empty()) continue;
    const bool windows = match.size() > 1;
    const std::string command = unwrapped_command(passage, i) + " ";
    const Strings words = split_words(
        std::string_view(command).substr(std::min(match[0].end, passage[i].text.size())),
        windows ? Quoting::kWindows : Quoting::kPosix);
    build.compiles.push_back(
        {build.add({}), "", "line " + std::to_string(passage[i].number), Language::kCuda,
         std::make_shared<const Options>(parse_options(Dialect::kNvcc, words))});
  }
}

}  // namespace cuda_debug
