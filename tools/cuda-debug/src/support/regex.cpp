#include "support/regex.hpp"

#include <Poco/Exception.h>
#include <Poco/RegularExpression.h>

#include "support/error.hpp"

namespace cuda_debug {

Regex::Regex(const std::string& pattern) try
    : compiled_(std::make_shared<Poco::RegularExpression>(pattern)) {
} catch (const Poco::Exception& error) {
  throw Error("the pattern {} is not valid: {}", pattern, error.message());
}

std::vector<Regex::Span> Regex::search(const std::string& text, size_t from) const try {
  Poco::RegularExpression::MatchVec matches;
  compiled_->match(text, from, matches);
  std::vector<Span> spans;
  for (const auto& match : matches) {
    const bool took_part = match.offset != std::string::npos;
    spans.push_back(took_part ? Span{match.offset, match.offset + match.length} : Span{});
  }
  return spans;
} catch (const Poco::Exception& error) {
  throw Error("cannot search the text: {}", error.displayText());
}

std::vector<std::string> Regex::groups(const std::string& text) const {
  std::vector<std::string> texts;
  for (const Span& span : search(text)) {
    texts.push_back(text.substr(span.begin, span.end - span.begin));
  }
  return texts;
}

}  // namespace cuda_debug
