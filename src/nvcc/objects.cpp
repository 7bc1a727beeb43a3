#include "nvcc/objects.hpp"

#include "nvcc/kernel_name.hpp"
#include "util/text.hpp"

namespace cuda_debug {

bool is_from_nvcc(const fs::path& object) {
  return is_file(object) && contains(read_bytes(object), ".cudafe1.cpp");
}

std::set<std::string> kernel_templates(const fs::path& object) {
  constexpr std::string_view kStub = "__wrapper__device_stub_";
  const std::string bytes = read_bytes(object);
  std::set<std::string> symbols;
  for (size_t at = bytes.find(kStub); at != std::string::npos; at = bytes.find(kStub, at + 1)) {
    const std::string symbol = bytes.c_str() + bytes.rfind('\0', at) + 1;
    if (starts_with(symbol, "_Z") && !starts_with(symbol, "_ZN3cub") &&
        !starts_with(symbol, "_ZN6thrust")) {
      symbols.insert(symbol);
    }
  }
  return symbols;
}

bool names_kernel(const fs::path& object, const std::string& kernel) {
  // nvcc registers each kernel under its mangled name, in which each part follows its length.
  std::string mangled;
  for (const std::string& part : split(bare_name(kernel), ':')) {
    mangled += std::to_string(part.size()) + part;
  }
  const std::string bytes = read_bytes(object);
  // An unnamed namespace can stand between the parts.
  const std::string own = std::to_string(own_name(kernel).size()) + own_name(kernel);
  const std::string outer =
      mangled.substr(0, mangled.size() - std::min(own.size(), mangled.size()));
  for (size_t at = bytes.find(own); at != std::string::npos; at = bytes.find(own, at + 1)) {
    const size_t start = bytes.rfind('\0', at) + 1;
    const std::string_view before = std::string_view(bytes).substr(start, at - start);
    if (contains(before, "_Z") && contains(before, outer)) return true;
  }
  return false;
}

}  // namespace cuda_debug
