#include "setup/one_file.hpp"

#include <fmt/format.h>

#include "util/product.hpp"
#include "util/text.hpp"

namespace cuda_debug {
namespace {

std::string read_with_lf(const fs::path& path) {
  return replace_all(read_text(path), "\r\n", "\n");
}

/// A bracket argument that nothing in the text can close. CMake drops its first line end.
std::string packed_file(const std::string& name, const std::string& text) {
  std::string fence = "====";
  while (contains(text + "]", "]" + fence + "]")) fence += '=';
  return fmt::format("\n_cuda_debug_unpack_file({0} [{1}[\n{2}]{1}])\n", name, fence, text);
}

}  // namespace

std::map<std::string, std::string> read_folder(const fs::path& folder) {
  std::map<std::string, std::string> files;
  for (const auto& entry : fs::recursive_directory_iterator(folder)) {
    if (!entry.is_regular_file()) continue;
    files[entry.path().lexically_relative(folder).generic_string()] = read_with_lf(entry.path());
  }
  return files;
}

std::string module_as_one_file() {
  const std::string entry = "cmake/CudaDebugConfig.cmake";
  std::string files = packed_file(entry, read_with_lf(product_root() / entry));
  for (const std::string folder : {"cmake/CudaDebug/", "include/", "templates/vscode/"}) {
    for (const auto& [name, text] : read_folder(product_root() / folder)) {
      files += packed_file(folder + name, text);
    }
  }
  const std::string frame = read_with_lf(product_root() / "templates" / "one-file.cmake.in");
  const std::string version(trim(read_text(data_file("version.txt"))));
  return replace_all(replace_all(frame, "@version@", version), "@files@", files);
}

}  // namespace cuda_debug
