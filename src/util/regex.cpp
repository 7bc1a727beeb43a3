#include "util/regex.hpp"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

#include <array>
#include <atomic>
#include <mutex>

#include "util/error.hpp"

namespace cuda_debug {
namespace {

std::string pcre_message(int code) {
  std::array<PCRE2_UCHAR, 256> text = {};
  pcre2_get_error_message(code, text.data(), text.size());
  return reinterpret_cast<const char*>(text.data());
}

PCRE2_SPTR pcre_text(const std::string& text) { return reinterpret_cast<PCRE2_SPTR>(text.c_str()); }

}  // namespace

struct Regex::Compiled {
  using Code = std::unique_ptr<pcre2_code, void (*)(pcre2_code*)>;

  explicit Compiled(pcre2_code* code) : interpreted(code, pcre2_code_free) {}

  /// Machine code runs several times faster, but making it pays only for a pattern in heavy use.
  /// Where PCRE2 cannot make any, the copy is interpreted too.
  const pcre2_code* code_for(size_t bytes) const {
    constexpr size_t kHeavyUse = 50000;
    if (bytes_searched.fetch_add(bytes) + bytes < kHeavyUse) return interpreted.get();
    std::call_once(made, [this] {
      native.reset(pcre2_code_copy(interpreted.get()));
      pcre2_jit_compile(native.get(), PCRE2_JIT_COMPLETE);
    });
    return native.get();
  }

  const Code interpreted;
  mutable Code native{nullptr, pcre2_code_free};
  mutable std::atomic<size_t> bytes_searched = 0;
  mutable std::once_flag made;
};

Regex::Regex(const std::string& pattern) {
  int failure = 0;
  PCRE2_SIZE offset = 0;
  pcre2_code* code =
      pcre2_compile(pcre_text(pattern), pattern.size(), 0, &failure, &offset, nullptr);
  if (code == nullptr) {
    throw Error("the pattern {} is not valid: {}", pattern, pcre_message(failure));
  }
  compiled_ = std::make_shared<Compiled>(code);
}

std::vector<Regex::Span> Regex::search(const std::string& text, size_t from) const {
  const pcre2_code* code = compiled_->code_for(text.size());
  const std::unique_ptr<pcre2_match_data, void (*)(pcre2_match_data*)> match(
      pcre2_match_data_create_from_pattern(code, nullptr), pcre2_match_data_free);
  const auto run = [&](uint32_t options) {
    return pcre2_match(code, pcre_text(text), text.size(), from, options, match.get(), nullptr);
  };
  int count = run(0);
  if (count == PCRE2_ERROR_JIT_STACKLIMIT) count = run(PCRE2_NO_JIT);
  if (count == PCRE2_ERROR_NOMATCH) return {};
  if (count < 0) throw Error("cannot search the text: {}", pcre_message(count));

  std::vector<Span> spans;
  const PCRE2_SIZE* offsets = pcre2_get_ovector_pointer(match.get());
  for (int group = 0; group < count; ++group, offsets += 2) {
    spans.push_back(offsets[0] == PCRE2_UNSET ? Span{} : Span{offsets[0], offsets[1]});
  }
  return spans;
}

std::vector<std::string> Regex::groups(const std::string& text) const {
  std::vector<std::string> texts;
  for (const Span& span : search(text)) {
    texts.push_back(text.substr(span.begin, span.end - span.begin));
  }
  return texts;
}

}  // namespace cuda_debug
