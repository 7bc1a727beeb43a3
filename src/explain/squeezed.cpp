#include "explain/squeezed.hpp"

namespace cuda_debug {

SqueezedPassage::SqueezedPassage(const Passage& passage) : passage_(passage) {
  for (const LogLine& line : passage) {
    const size_t start = text_.size();
    line_starts_.push_back(start);
    if (is_status_line(line)) continue;
    text_ += line.text;
    text_.erase(std::remove_if(text_.begin() + static_cast<std::ptrdiff_t>(start), text_.end(),
                               [](char c) { return is_blank(c); }),
                text_.end());
  }
}

std::vector<SqueezedPassage::Match> SqueezedPassage::find_all(const Regex& pattern) const {
  std::vector<Match> matches;
  for (auto spans = pattern.search(text_); !spans.empty();) {
    size_t end = spans[0].end;
    Strings groups(1);
    for (size_t i = 1; i < spans.size(); ++i) {
      const bool ends_match = spans[i].end == spans[0].end;
      groups.push_back(original(spans[i], ends_match));
      if (ends_match) end = spans[i].begin + groups.back().size();
    }
    // One match a line is enough, and bounds the work on a line that repeats itself.
    const size_t last = line_at(std::max(end, spans[0].begin + 1) - 1);
    matches.push_back({line_at(spans[0].begin), last, std::move(groups)});
    if (last + 1 == line_starts_.size()) break;
    spans = pattern.search(text_, line_starts_[last + 1]);
  }
  return matches;
}

size_t SqueezedPassage::line_at(size_t position) const {
  const auto after = std::upper_bound(line_starts_.begin(), line_starts_.end(), position);
  return static_cast<size_t>(after - line_starts_.begin()) - 1;
}

std::string SqueezedPassage::original(Regex::Span span, bool one_word) const {
  std::string result;
  for (size_t line = line_at(span.begin); line < passage_.size(); ++line) {
    size_t position = line_starts_[line];
    for (const char c : passage_[line].text) {
      if (position >= span.end) return result;
      if (!is_blank(c)) {
        if (position++ >= span.begin) result += c;
      } else if (!result.empty()) {
        if (one_word) return result;
        if (result.back() != ' ') result += ' ';
      }
    }
    if (one_word) break;
  }
  return result;
}

}  // namespace cuda_debug
