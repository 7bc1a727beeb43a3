#include "readers/cmake/source_folder.hpp"

#include <array>
#include <ctime>
#include <future>

#include "readers/cmake/configured_headers.hpp"
#include "readers/cmake/file_api.hpp"
#include "readers/cmake/run.hpp"
#include "support/error.hpp"
#include "support/product.hpp"

namespace cuda_debug {
namespace {

using WriteTimes = std::map<fs::path, fs::file_time_type>;

WriteTimes header_write_times(const fs::path& folder) {
  WriteTimes times;
  std::error_code ignored;
  for (const fs::path& header : find_headers(folder)) {
    times[header] = fs::last_write_time(header, ignored);
  }
  return times;
}

std::vector<fs::path> headers_written_since(const WriteTimes& before, const fs::path& folder) {
  std::vector<fs::path> written;
  for (const auto& [header, time] : header_write_times(folder)) {
    const auto earlier = before.find(header);
    if (earlier == before.end() || earlier->second != time) written.push_back(header);
  }
  return written;
}

/// A project that `init` has set up is built with the module, so it is audited with it.
Strings with_project_module(const fs::path& folder, Strings arguments, Strings& notes) {
  const fs::path module = folder / kProjectCopy / "cmake" / "CudaDebugConfig.cmake";
  const std::string given = join(arguments, " ");
  if (!is_file(module) || contains(given, "--preset") || contains(given, "CudaDebugConfig.cmake")) {
    return arguments;
  }
  if (contains(given, "CMAKE_PROJECT_TOP_LEVEL_INCLUDES")) {
    add_once(notes, fmt::format("The module was not injected, since the arguments set "
                                "CMAKE_PROJECT_TOP_LEVEL_INCLUDES. To audit with it, add {} to "
                                "that list.",
                                module.generic_string()));
  } else {
    arguments.push_back("-DCMAKE_PROJECT_TOP_LEVEL_INCLUDES=" + module.generic_string());
    add_once(notes,
             fmt::format("The module in {}/ was injected, as the presets do. To audit without "
                         "it, add: -- -DCudaDebug_ENABLE=OFF",
                         kProjectCopy));
  }
  return arguments;
}

/// Which of the reply's configurations answers the request for `wanted`.
std::string reported_name(const fs::path& build_folder, const std::string& wanted, Strings& notes) {
  const Strings names = code_model_configurations(build_folder);
  for (const std::string& name : names) {
    if (lower(name) == lower(wanted)) return name;
  }
  if (names.size() != 1) {
    throw Error("the project has no {} configuration. Configure it and audit the build tree.",
                wanted);
  }
  add_once(notes, fmt::format("The project overrides CMAKE_BUILD_TYPE: asked for {}, it builds {}.",
                              wanted, names.front()));
  return names.front();
}

}  // namespace

void read_source_folder(const fs::path& folder, const Strings& cmake_arguments, Build& build) {
  const std::array<std::string, 2> names = {"Debug", "Release"};
  const fs::path cmake = find_cmake();
  const fs::path source = fs::canonical(folder);
  const Strings given = with_project_module(source, cmake_arguments, build.notes);
  const ScratchFolder scratch;
  const auto build_folder = [&](size_t side) { return scratch.path() / names.at(side); };
  const auto configure = [&](size_t side) {
    Strings arguments = given;
    arguments.insert(arguments.end(), {"-S", source.string(), "-B", build_folder(side).string(),
                                       "-DCMAKE_BUILD_TYPE=" + names.at(side)});
    request_code_model(build_folder(side));
    return run_process(cmake, arguments);
  };

  // string(TIMESTAMP) reads this, so a build date does not differ between the two.
  if (environment("SOURCE_DATE_EPOCH").empty()) {
    set_environment("SOURCE_DATE_EPOCH", std::to_string(std::time(nullptr)));
  }
  const WriteTimes before = header_write_times(source);
  auto release = std::async(std::launch::async, configure, 1);
  std::array<ProcessResult, 2> results = {configure(0), release.get()};

  // A project that writes into its source folder can disturb its twin, and holds only one
  // configuration's headers at a time. Each side then gets a turn alone.
  const std::vector<fs::path> written = headers_written_since(before, source);
  const bool take_turns = !written.empty() || results[0].succeeded() != results[1].succeeded();
  for (size_t side = 0; side < names.size(); ++side) {
    if (take_turns) results.at(side) = configure(side);
    require_configured(results.at(side), fmt::format("{} as {}", folder.string(), names.at(side)));

    const CMakeTree tree(build_folder(side));
    const size_t configuration = build.add({names.at(side), "", source.string(), folder.string()});
    read_code_model(tree, reported_name(tree.folder(), names.at(side), build.notes), configuration,
                    build);
    for (const fs::path& header : written) {
      if (!is_file(header)) continue;
      add_configured_header(header, header.lexically_relative(source).generic_string(), tree,
                            configuration, build);
    }
  }
}

}  // namespace cuda_debug
