#include "faults/source.hpp"

#include <fstream>
#include <sstream>
#include "util/files.hpp"

namespace cuda_debug {

std::string source_of(const Frame& frame) {
  return is_file(frame.file) && std::ifstream(frame.file) ? read_text(frame.file) : "";
}

void add_source(Fault& fault) {
  constexpr size_t kAround = 2;
  const Frame* const place = fault.place();
  if (place == nullptr) return;
  std::istringstream text(source_of(*place));
  std::vector<SourceLine> lines;
  size_t number = 0;
  for (std::string line; number < place->line + kAround && std::getline(text, line);) {
    if (ends_with(line, "\r")) line.pop_back();
    if (++number + kAround >= place->line) lines.push_back({number, shorten(line, 200)});
  }
  if (number >= place->line) fault.source = std::move(lines);
}

}  // namespace cuda_debug
