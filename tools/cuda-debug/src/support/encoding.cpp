#include "support/encoding.hpp"

#include <Poco/TextConverter.h>
#include <Poco/UTF16Encoding.h>
#include <Poco/UTF8Encoding.h>

#include "support/text.hpp"

namespace cuda_debug {
namespace {

std::string to_utf8(const std::string& text, const Poco::TextEncoding& from) {
  const Poco::UTF8Encoding utf8;
  std::string result;
  Poco::TextConverter(from, utf8, 0xFFFD).convert(text, result);
  return result;
}

}  // namespace

bool TextStream::read(std::string& text) {
  text.clear();
  append_bytes(text, size_t{64} * 1024);
  if (text.empty()) return false;
  if (encoding_ == Encoding::kNotKnownYet) take_byte_order_mark(text);
  if (encoding_ == Encoding::kBytes || text.size() < 2) return true;

  const bool big_endian = encoding_ == Encoding::kUtf16BigEndian;
  const auto last_high_byte = static_cast<unsigned char>(text[text.size() - (big_endian ? 2 : 1)]);
  const bool ends_inside_surrogate_pair = (last_high_byte & 0xFCU) == 0xD8U;
  if (ends_inside_surrogate_pair) append_bytes(text, 2);
  text = to_utf8(text,
                 Poco::UTF16Encoding(big_endian ? Poco::UTF16Encoding::BIG_ENDIAN_BYTE_ORDER
                                                : Poco::UTF16Encoding::LITTLE_ENDIAN_BYTE_ORDER));
  return true;
}

void TextStream::append_bytes(std::string& text, size_t count) {
  const size_t before = text.size();
  text.resize(before + count);
  bytes_.read(&text[before], static_cast<std::streamsize>(count));
  text.resize(before + static_cast<size_t>(bytes_.gcount()));
}

void TextStream::take_byte_order_mark(std::string& text) {
  encoding_ = Encoding::kBytes;
  if (starts_with(text, kByteOrderMark)) {
    text.erase(0, kByteOrderMark.size());
  } else if (starts_with(text, "\xFF\xFE") || starts_with(text, "\xFE\xFF")) {
    encoding_ = text[0] == '\xFE' ? Encoding::kUtf16BigEndian : Encoding::kUtf16LittleEndian;
    text.erase(0, 2);
  }
}

std::string valid_utf8(const std::string& text) { return to_utf8(text, Poco::UTF8Encoding()); }

}  // namespace cuda_debug
