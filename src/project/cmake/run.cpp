#include "project/cmake/run.hpp"

#include "util/error.hpp"
#include "util/platform.hpp"

namespace cuda_debug {

void use_ninja_without_make() {
  if (kOnWindows || !environment("CMAKE_GENERATOR").empty()) return;
  if (find_program("make") || find_program("gmake")) return;
  if (find_program("ninja") || find_program("ninja-build")) {
    set_environment("CMAKE_GENERATOR", "Ninja");
  }
}

fs::path find_cmake() {
  const auto cmake = find_program("cmake");
  if (!cmake) throw Error("cmake is not on PATH. Install CMake 3.25 or newer.");
  use_ninja_without_make();
  return *cmake;
}

void require_configured(const ProcessResult& result, const std::string& what) {
  if (result.succeeded()) return;
  const size_t first_error = result.output.find("CMake Error");
  const std::string_view output =
      std::string_view(result.output).substr(first_error == std::string::npos ? 0 : first_error);
  throw Error(
      "CMake could not configure {}:\n\n{}\n\nGive CMake its arguments after --. To learn the "
      "cause, pipe this text into `cuda-debug explain`.",
      what, shorten(trim(output), 12000));
}

}  // namespace cuda_debug
