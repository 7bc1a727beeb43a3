#include "project/cmake/tree.hpp"

#include <fmt/format.h>

#include "project/command.hpp"

namespace cuda_debug {
namespace {

/// Follows links such as c++ -> g++-12, but not one to a compiler cache, which hides the compiler.
std::string resolve_compiler(const std::string& path) {
  if (!fs::path(path).is_absolute() || !is_file(path)) return path;
  const std::string real = fs::canonical(path).generic_string();
  return contains(program_name(real), "cache") ? file_name(path) : real;
}

}  // namespace

bool CMakeTree::uses_module(const fs::path& folder) {
  return is_at(folder) && contains(lower(read_text(folder / "CMakeCache.txt")), "\n_cuda_debug_");
}

CMakeTree::CMakeTree(const fs::path& folder) : folder_(fs::weakly_canonical(fs::absolute(folder))) {
  if (!is_at(folder_)) return;
  read_cache();
  read_compiler_files();
  configured_at_ = variable("CMAKE_CACHEFILE_DIR");
}

void CMakeTree::read_cache() {
  for (const std::string& line : split(read_text(folder_ / "CMakeCache.txt"), '\n')) {
    const size_t equals = line.find('=');
    if (equals == std::string::npos || !is_word_character(line.front())) continue;
    variables_[line.substr(0, line.find_first_of(":="))] = line.substr(equals + 1);
  }
}

void CMakeTree::read_compiler_files() {
  const std::string version =
      fmt::format("{}.{}.{}", variable("CMAKE_CACHE_MAJOR_VERSION"),
                  variable("CMAKE_CACHE_MINOR_VERSION"), variable("CMAKE_CACHE_PATCH_VERSION"));
  for (const fs::path& folder : list_folder(folder_ / "CMakeFiles")) {
    const std::string name = folder.filename().string();
    if (name != version && !starts_with(name, version + "-")) continue;
    for (const fs::path& file : list_folder(folder)) {
      if (!ends_with(file.string(), "Compiler.cmake")) continue;
      for (const std::string& line : split(read_text(file), '\n')) {
        const size_t quote = line.find(" \"");
        if (!starts_with(line, "set(") || !ends_with(line, "\")") || quote == std::string::npos) {
          continue;
        }
        variables_[line.substr(4, quote - 4)] = line.substr(quote + 2, line.size() - quote - 4);
      }
    }
  }
}

std::string CMakeTree::variable(const std::string& name) const {
  const auto found = variables_.find(name);
  return found == variables_.end() ? "" : found->second;
}

std::string CMakeTree::compiler(Language language) const {
  if (language == Language::kCuda) return variable("CMAKE_CUDA_COMPILER");
  return variable(language == Language::kC ? "CMAKE_C_COMPILER" : "CMAKE_CXX_COMPILER");
}

std::string CMakeTree::portable(const std::string& text) const {
  return replace_all(text, configured_at_, "<build>");
}

void CMakeTree::complete(Options& options, const std::string& compiler) const {
  for (auto& [name, macro] : options.macros) macro.value = portable(macro.value);

  std::string& host = options.host_compiler;
  if (options.dialect != Dialect::kNvcc) host = compiler;
  if (host.empty()) host = variable("CMAKE_CUDA_HOST_COMPILER");
  if (host.empty()) host = variable("CMAKE_CUDA_HOST_LINK_LAUNCHER");
  host = resolved(host);
  if (options.dialect != Dialect::kNvcc) return;
  options.nvcc = resolved(compiler);
  const Strings version = split(variable("CMAKE_CUDA_COMPILER_VERSION"), '.');
  if (version.size() >= 2) options.toolkit = version[0] + "." + version[1];
}

const std::string& CMakeTree::resolved(const std::string& compiler) const {
  const auto [entry, is_new] = resolved_compilers_.try_emplace(compiler);
  if (is_new) entry->second = resolve_compiler(compiler);
  return entry->second;
}

void CMakeTree::add_feature_macros(Build& build) const {
  const Strings macros = split(variable("CudaDebug_MATCH_DEFINITIONS"), ';');
  build.feature_macros.insert(macros.begin(), macros.end());
}

}  // namespace cuda_debug
