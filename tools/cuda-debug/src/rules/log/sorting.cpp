#include "rules/log/sorting.hpp"

#include "rules/log/squeezed.hpp"

namespace cuda_debug {
namespace {

class ErrorSorter {
 public:
  ErrorSorter(const Passage& passage, const SqueezedPassage& squeezed, std::vector<bool> keywords)
      : passage_(passage),
        squeezed_(squeezed),
        keywords_(std::move(keywords)),
        lines_(passage.size()) {}

  SortedErrors sort() {
    for (const Matcher& error : signatures().errors) flag(error);
    for (const Signature& signature : signatures().causes) {
      if (!signature.weak) claim(signature, true);
    }
    const bool explained = !sorted_.causes.empty();
    for (const Signature& signature : signatures().causes) {
      if (signature.weak) claim(signature, !explained);
    }
    if (!sorted_.causes.empty() && introduces(0)) lines_[0].claimed = true;
    for (const Consequence& consequence : signatures().consequences) mark(consequence);

    for (size_t i = 0; i < lines_.size(); ++i) {
      const Line& line = lines_[i];
      const bool is_error = !line.consequences.empty() || (line.flagged && !line.continues);
      if (line.claimed || !is_error) continue;
      sorted_.others.push_back(
          {line.consequences, passage_[i].number, quote(i, introduces(i) ? i + 4 : i)});
    }
    return std::move(sorted_);
  }

 private:
  struct Line {
    bool flagged = false;    ///< It looks like an error.
    bool claimed = false;    ///< A signature explains it.
    bool continues = false;  ///< It is the wrapped end of a consequence.
    std::vector<const Consequence*> consequences;
  };

  /// "CMake Error at ..." says nothing itself: the lines after it do.
  bool introduces(size_t i) const { return starts_with(trim(passage_[i].text), "CMake Error"); }

  bool worth_trying(const Matcher& matcher) const {
    return std::any_of(matcher.keywords.begin(), matcher.keywords.end(),
                       [&](size_t keyword) { return keywords_[keyword]; });
  }

  std::vector<SqueezedPassage::Match> matches_of(const Matcher& matcher) const {
    std::vector<SqueezedPassage::Match> all;
    if (!worth_trying(matcher)) return all;
    for (const Regex& pattern : matcher.patterns) {
      for (auto& match : squeezed_.find_all(pattern)) all.push_back(std::move(match));
    }
    return all;
  }

  void flag(const Matcher& error) {
    if (!worth_trying(error)) return;
    for (size_t i = 0; i < lines_.size(); ++i) {
      if (lines_[i].flagged || is_status_line(passage_[i])) continue;
      const auto fits = [&](const Regex& pattern) { return pattern.found_in(passage_[i].text); };
      lines_[i].flagged = std::any_of(error.patterns.begin(), error.patterns.end(), fits);
    }
  }

  /// Where a wrapped message begins: its "error:" can stand up to two lines before the match.
  size_t message_start(size_t first) const {
    for (size_t back = 0; back <= std::min<size_t>(first, 2); ++back) {
      const size_t i = first - back;
      if (lines_[i].claimed || introduces(i)) break;
      if (lines_[i].flagged) return i;
    }
    return first;
  }

  void claim(const Signature& signature, bool report) {
    for (auto& match : matches_of(signature.matcher)) {
      if (lines_[match.first].claimed) continue;
      const size_t first = message_start(match.first);
      for (size_t i = first; i <= match.last; ++i) lines_[i].claimed = true;
      if (!report) continue;
      sorted_.causes.push_back(
          {&signature, std::move(match.groups), passage_[first].number, quote(first, match.last)});
    }
  }

  void mark(const Consequence& consequence) {
    for (const auto& match : matches_of(consequence.matcher)) {
      lines_[match.first].consequences.push_back(&consequence);
      for (size_t i = match.first + 1; i <= match.last; ++i) lines_[i].continues = true;
    }
  }

  std::string quote(size_t first, size_t last) const {
    Strings parts;
    for (size_t i = first; i <= last && i < passage_.size(); ++i) {
      if (i > first && starts_with(trim(passage_[i].text), "Call Stack")) break;
      parts.emplace_back(trim(passage_[i].text));
    }
    return shorten(join(parts, " "), 360);
  }

  const Passage& passage_;
  const SqueezedPassage& squeezed_;
  const std::vector<bool> keywords_;
  std::vector<Line> lines_;
  SortedErrors sorted_;
};

}  // namespace

SortedErrors sort_errors(const Passage& passage, const KeywordSearch& search) {
  const SqueezedPassage squeezed(passage);
  std::vector<bool> keywords = search.find_in(squeezed.text());
  if (keywords.empty()) return {};
  return ErrorSorter(passage, squeezed, std::move(keywords)).sort();
}

}  // namespace cuda_debug
