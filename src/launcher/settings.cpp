#include "launcher/settings.hpp"

#include <charconv>

#include "util/error.hpp"
#include "util/platform.hpp"
#include "util/process.hpp"

namespace cuda_debug::launcher {

fs::path cache_folder() {
  if (const fs::path chosen = environment("CUDA_DEBUG_CACHE_DIR"); !chosen.empty()) {
    return fs::absolute(chosen);
  }
  if (const fs::path cache = environment(kOnWindows ? "LOCALAPPDATA" : "XDG_CACHE_HOME");
      cache.is_absolute()) {
    return cache / "cuda-debug";
  }
  if (const fs::path home = environment("HOME"); home.is_absolute()) {
    return home / ".cache" / "cuda-debug";
  }
  throw Error("there is no home folder to keep results in. Set CUDA_DEBUG_CACHE_DIR.");
}

std::optional<std::uintmax_t> number_setting(const std::string& variable) {
  const std::string text = environment(variable);
  if (text.empty()) return std::nullopt;
  std::uint32_t number = 0;
  const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (failure != std::errc() || end != text.data() + text.size()) {
    throw Error("{} is \"{}\". Set it to a whole number, or unset it.", variable, text);
  }
  return number;
}

std::string short_name(std::string_view text) {
  return fmt::format("{:016x}", std::hash<std::string_view>()(text));
}

std::optional<FileStamp> stamp_of(const fs::path& file) {
  std::error_code failure;
  const std::uintmax_t size = fs::file_size(file, failure);
  if (failure) return std::nullopt;
  return FileStamp{size, fs::last_write_time(file, failure)};
}

std::string file_stamp(const fs::path& file) {
  const std::optional<FileStamp> stamp = stamp_of(file);
  return stamp ? fmt::format("{} {}", stamp->size, stamp->time.time_since_epoch().count()) : "";
}

}  // namespace cuda_debug::launcher
