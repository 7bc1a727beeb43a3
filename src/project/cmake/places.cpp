#include "project/cmake/places.hpp"

#include <sstream>

#include "nvcc/arguments.hpp"

namespace cuda_debug {
namespace {

bool has_word(std::string_view line, std::string_view word) {
  for (size_t at = line.find(word); at != std::string_view::npos; at = line.find(word, at + 1)) {
    const size_t end = at + word.size();
    const bool starts = at == 0 || line[at - 1] != '-';
    if (starts && (end == line.size() || !is_word_character(line[end]))) return true;
  }
  return false;
}

/// The module's files and CMake's own, where the line that matters is the project's call.
bool is_plumbing(const std::string& file) {
  return contains(file, "cmake/CudaDebug/") || file_name(file) == "CudaDebugConfig.cmake" ||
         (contains(file, "/share/cmake") && contains(file, "/Modules/"));
}

}  // namespace

Place PlaceFinder::place_at(const std::string& file, size_t line) const {
  return {file, line, (source_folder_ / file).lexically_normal().generic_string()};
}

Place PlaceFinder::backtrace_of(const Json& item, const Json& target) const {
  if (!item.contains("backtrace")) return {};
  const Json& graph = target.at("backtraceGraph");
  const Json* node = &graph.at("nodes").at(item.at("backtrace").get<size_t>());
  // A deferred call, such as the module's last pass, has no line and no caller.
  for (size_t depth = 0; depth < graph.at("nodes").size() && node->value("line", 0) > 0; ++depth) {
    const auto file = graph.at("files").at(node->at("file").get<size_t>()).get<std::string>();
    if (!is_plumbing(file)) return place_at(file, node->at("line").get<size_t>());
    if (!node->contains("parent")) break;
    node = &graph.at("nodes").at(node->at("parent").get<size_t>());
  }
  return {};
}

Place PlaceFinder::line_with(const std::string& file, const std::string& word) {
  const auto [lines, is_new_file] = lines_.try_emplace(file);
  if (is_new_file && is_file(source_folder_ / file)) {
    std::istringstream text(read_text(source_folder_ / file));
    for (std::string line; std::getline(text, line);) {
      lines->second.push_back(line.substr(0, line.find('#')));
    }
  }
  const auto [found, is_new] = found_.try_emplace({file, word}, 0);
  // Of several lines, the text does not tell which one ran.
  for (size_t i = 0, seen = 0; is_new && i < lines->second.size(); ++i) {
    if (has_word(lines->second[i], word)) found->second = ++seen == 1 ? i + 1 : 0;
  }
  return found->second == 0 ? Place() : place_at(file, found->second);
}

/// CMake keeps no backtrace for CMAKE_<LANG>_FLAGS or the architectures, so their text is looked up
/// in the target's own list file and in the top one.
void PlaceFinder::add_variable_flags(const Strings& words, const Json& target, Options& options) {
  const std::string own = backtrace_of(target, target).name;
  for (const Argument& argument : split_arguments(words)) {
    const auto first = words.begin() + static_cast<std::ptrdiff_t>(argument.first);
    const Strings written(first, first + static_cast<std::ptrdiff_t>(argument.count));
    Strings texts = {join(written, " ")};
    if (is_one_of(argument.name, {"-gencode", "-arch"})) texts.emplace_back("CUDA_ARCHITECTURES");
    Place place;
    for (const std::string& text : texts) {
      for (const std::string& file : {own, std::string("CMakeLists.txt")}) {
        if (!place.known()) place = line_with(file, text);
      }
    }
    if (place.known()) options.fragments.push_back({written, place});
  }
}

void PlaceFinder::add_places(const Json& group, const Json& target, Quoting quoting,
                             Options& options) {
  options.place = backtrace_of(target, target);
  std::vector<Fragment>& fragments = options.fragments;
  for (const Json& define : member(group, "defines")) {
    fragments.push_back({{"-D" + text_member(define, "define")}, backtrace_of(define, target)});
  }
  for (const Json& fragment : member(group, "compileCommandFragments")) {
    const Strings words = split_words(text_member(fragment, "fragment"), quoting);
    const Place place = backtrace_of(fragment, target);
    if (!place.known()) {
      add_variable_flags(words, target, options);
      continue;
    }
    // An option and its value arrive as two fragments of one line.
    if (fragments.empty() || fragments.back().place.text() != place.text()) {
      fragments.push_back({{}, place});
    }
    fragments.back().words.insert(fragments.back().words.end(), words.begin(), words.end());
  }
  options.locate_macros();
}

}  // namespace cuda_debug
