#include "audit/cmake/build_tree.hpp"

#include "audit/compile_commands.hpp"
#include "project/cmake/file_api.hpp"
#include "project/cmake/run.hpp"

namespace cuda_debug {

void describe_build_tree(const fs::path& folder) {
  if (has_code_model(folder)) return;
  const fs::path own_cmake = CMakeTree(folder).variable("CMAKE_COMMAND");
  const fs::path cmake = is_file(own_cmake) ? own_cmake : find_cmake();
  request_code_model(folder);
  require_configured(run_process(cmake, {fs::absolute(folder).string()}), folder.string());
}

void read_build_tree(const fs::path& folder, Build& build) {
  const fs::path commands = folder / "compile_commands.json";
  if (!has_code_model(folder) && is_file(commands)) return read_compile_commands(commands, build);
  describe_build_tree(folder);
  const CMakeTree tree(folder);
  for (const std::string& name : code_model_configurations(folder)) {
    read_code_model(tree, name, build.add({name, "", "", folder.string()}), build);
  }
}

}  // namespace cuda_debug
