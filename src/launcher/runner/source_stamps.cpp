#include "launcher/runner/source_stamps.hpp"

#include <fmt/format.h>
#include <sys/stat.h>

#include <cstdint>
#include <sstream>

#include "util/text.hpp"

namespace cuda_debug::launcher {
namespace {

std::string leb128(uint64_t value) {
  std::string bytes;
  for (; value >= 0x80U; value >>= 7U) bytes += static_cast<char>((value & 0x7fU) | 0x80U);
  return bytes + static_cast<char>(value);
}

/// An entry of DWARF's file table is the name, a folder's number, and then these bytes.
struct Stamp {
  std::string name;
  std::string bytes;
};

Stamp read_stamp(const std::string& line) {
  std::istringstream fields(line);
  uint64_t time = 0;
  uint64_t size = 0;
  std::string path;
  std::getline(fields >> time >> size >> std::ws, path);
  return {file_name(path) + '\0', leb128(time) + leb128(size)};
}

/// False if the cubin does not hold the old stamp.
bool overwrite(std::string& cubin, const Stamp& then, const Stamp& now) {
  bool found = false;
  for (size_t at = cubin.find(then.name); at != std::string::npos;
       at = cubin.find(then.name, at + 1)) {
    size_t stamp = at + then.name.size();
    while (stamp < cubin.size() && (static_cast<unsigned char>(cubin[stamp++]) & 0x80U) != 0) {
    }
    if (cubin.compare(stamp, then.bytes.size(), then.bytes) != 0) continue;
    cubin.replace(stamp, then.bytes.size(), now.bytes);
    found = true;
  }
  return found;
}

}  // namespace

std::string source_stamps(std::string_view ptx) {
  constexpr std::string_view kDirective = "\n\t.file\t";
  std::string lines;
  for (size_t at = ptx.find(kDirective); at != std::string_view::npos;
       at = ptx.find(kDirective, at + 1)) {
    const size_t begin = ptx.find('"', at) + 1;
    const std::string path(ptx.substr(begin, ptx.find('"', begin) - begin));
    struct stat status {};
    if (stat(path.c_str(), &status) != 0) status = {};
    lines += fmt::format("{} {} {}\n", status.st_mtime, status.st_size, path);
  }
  return lines;
}

std::optional<std::string> restamp(std::string cubin, const std::string& then,
                                   const std::string& now) {
  const Strings old_lines = split(then, '\n');
  const Strings new_lines = split(now, '\n');
  if (old_lines.size() != new_lines.size()) return std::nullopt;
  for (size_t i = 0; i < old_lines.size(); ++i) {
    if (old_lines[i] == new_lines[i]) continue;
    const Stamp old_stamp = read_stamp(old_lines[i]);
    const Stamp new_stamp = read_stamp(new_lines[i]);
    const auto looks_alike = [&](const std::string& line) {
      const Stamp other = read_stamp(line);
      return other.bytes == old_stamp.bytes && ends_with(other.name, old_stamp.name);
    };
    if (old_stamp.bytes.size() != new_stamp.bytes.size() ||
        std::count_if(old_lines.begin(), old_lines.end(), looks_alike) != 1 ||
        !overwrite(cubin, old_stamp, new_stamp)) {
      return std::nullopt;
    }
  }
  return cubin;
}

}  // namespace cuda_debug::launcher
