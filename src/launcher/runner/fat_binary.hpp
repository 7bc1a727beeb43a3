// The host half is compiled around an empty fat binary, and the real one is put in afterwards.
#pragma once

#include <string>

namespace cuda_debug::launcher {

/// What fatbinary --embedded-fatbin writes: C++ with the bytes as assembler text.
struct EmbeddedFatBinary {
  std::string section;
  std::string bytes;
  std::string frame;  ///< All of the text but the bytes and their number.
};

EmbeddedFatBinary read_embedded_fat_binary(std::string_view text);

/// `object`, which was compiled around `empty`, with the bytes of `real`. Throws NotUnderstood.
std::string replace_fat_binary(std::string object, const EmbeddedFatBinary& empty,
                               const EmbeddedFatBinary& real);

}  // namespace cuda_debug::launcher
