#include "launcher/runner/fat_binary.hpp"

#include <charconv>
#include <cstdint>

#include "launcher/plan/not_understood.hpp"
#include "util/text.hpp"

namespace cuda_debug::launcher {
namespace {

constexpr std::string_view kData = "\".quad ";
constexpr std::string_view kSection = "\".section ";
constexpr std::string_view kSizedDeclaration = "extern const unsigned long long fatbinData[";

struct Field {
  size_t offset;
  size_t size;
};

// Of a 64-bit, little-endian, relocatable ELF file.
constexpr std::string_view kElfStart = "\177ELF\2\1";
constexpr Field kFileType{16, 2};
constexpr Field kTableOffset{40, 8};
constexpr Field kEntrySize{58, 2};
constexpr Field kEntryCount{60, 2};
constexpr Field kNamesEntry{62, 2};
constexpr Field kSectionName{0, 4};
constexpr Field kSectionOffset{24, 8};
constexpr Field kSectionSize{32, 8};
constexpr Field kSectionLink{40, 4};
constexpr uint64_t kRelocatable = 1;
constexpr uint64_t kEntryBytes = 64;
constexpr uint64_t kSeeFirstEntry = 0xffff;
constexpr size_t kAlignment = 8;

void expect(bool condition, const char* what) {
  if (!condition) throw NotUnderstood("the fat binary cannot be replaced: {}", what);
}

uint64_t read_field(const std::string& bytes, size_t base, Field field) {
  uint64_t value = 0;
  for (size_t i = field.size; i-- > 0;) {
    value = value << 8U | static_cast<unsigned char>(bytes.at(base + field.offset + i));
  }
  return value;
}

void write_field(std::string& bytes, size_t base, Field field, uint64_t value) {
  for (size_t i = 0; i < field.size; ++i, value >>= 8U) {
    bytes.at(base + field.offset + i) = static_cast<char>(value & 0xffU);
  }
}

void append_quads(std::string_view line, std::string& bytes) {
  for (size_t at = line.find("0x"); at != std::string_view::npos; at = line.find("0x", at + 2)) {
    uint64_t value = 0;
    const auto result = std::from_chars(line.data() + at + 2, line.data() + line.size(), value, 16);
    expect(result.ec == std::errc(), "its text holds no number");
    bytes.append(sizeof value, '\0');
    write_field(bytes, bytes.size() - sizeof value, {0, sizeof value}, value);
  }
}

}  // namespace

EmbeddedFatBinary read_embedded_fat_binary(std::string_view text) {
  EmbeddedFatBinary result;
  std::string_view declared;
  for (size_t begin = 0; begin < text.size();) {
    const size_t end = std::min(text.find('\n', begin), text.size());
    const std::string_view line = text.substr(begin, end - begin);
    begin = end + 1;
    if (starts_with(line, kData)) {
      append_quads(line, result.bytes);
    } else if (starts_with(line, kSizedDeclaration)) {
      declared = line.substr(kSizedDeclaration.size());
    } else {
      if (starts_with(line, kSection)) {
        result.section = line.substr(kSection.size(), line.find(',') - kSection.size());
      }
      result.frame.append(line).append("\n");
    }
  }
  expect(!result.section.empty() && declared == fmt::format("{}];", result.bytes.size() / 8),
         "its text has an unknown form");
  return result;
}

std::string replace_fat_binary(std::string object, const EmbeddedFatBinary& empty,
                               const EmbeddedFatBinary& real) {
  expect(empty.frame == real.frame, "the text around it depends on its content");
  expect(starts_with(object, kElfStart) && read_field(object, 0, kFileType) == kRelocatable &&
             read_field(object, 0, kEntrySize) == kEntryBytes,
         "the object is not 64-bit ELF");
  const size_t old_table = read_field(object, 0, kTableOffset);

  // An object with very many sections keeps these two numbers in its first entry.
  size_t count = read_field(object, 0, kEntryCount);
  if (count == 0) count = read_field(object, old_table, kSectionSize);
  size_t names_entry = read_field(object, 0, kNamesEntry);
  if (names_entry == kSeeFirstEntry) names_entry = read_field(object, old_table, kSectionLink);

  std::string table = object.substr(old_table, count * kEntryBytes);
  const size_t names = read_field(table, names_entry * kEntryBytes, kSectionOffset);
  std::vector<size_t> entries;
  for (size_t entry = 0; entry < count * kEntryBytes; entry += kEntryBytes) {
    if (&object.at(names + read_field(table, entry, kSectionName)) == real.section) {
      entries.push_back(entry);
    }
  }
  expect(entries.size() == 1 &&
             object.substr(read_field(table, entries[0], kSectionOffset),
                           read_field(table, entries[0], kSectionSize)) == empty.bytes,
         "its section holds something else");

  // Nothing moves: the new bytes go at the end, and the table of sections after them.
  if (old_table + table.size() == object.size()) object.resize(old_table);
  object.resize((object.size() + kAlignment - 1) / kAlignment * kAlignment);
  write_field(table, entries[0], kSectionOffset, object.size());
  write_field(table, entries[0], kSectionSize, real.bytes.size());
  object += real.bytes;
  write_field(object, 0, kTableOffset, object.size());
  return object.append(table);
}

}  // namespace cuda_debug::launcher
