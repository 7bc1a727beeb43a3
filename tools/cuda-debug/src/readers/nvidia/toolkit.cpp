#include "readers/nvidia/toolkit.hpp"

#include "support/error.hpp"
#include "support/process.hpp"

namespace cuda_debug {

fs::path find_nvidia_tool(const std::string& name, const std::string& package) {
  if (const auto on_path = find_program(name)) return *on_path;
  std::vector<fs::path> toolkits;
  for (const char* variable : {"CUDAToolkit_ROOT", "CUDA_HOME", "CUDA_PATH"}) {
    if (!environment(variable).empty()) toolkits.emplace_back(environment(variable));
  }
  if (const auto nvcc = find_program("nvcc")) {
    toolkits.push_back(fs::canonical(*nvcc).parent_path().parent_path());
  }
  toolkits.insert(toolkits.end(), {"/usr/local/cuda", "/opt/cuda"});
  for (const fs::path& toolkit : toolkits) {
    // On Windows, bin holds only a batch file for the sanitizer.
    if (const auto found = find_program(name, {toolkit / "bin", toolkit / name})) return *found;
  }
  throw Error(
      "{} is neither on PATH nor in a CUDA toolkit. It comes with NVIDIA's full toolkit, and with "
      "`conda install -c conda-forge {}`.",
      name, package);
}

void require_gpu() {
  // A device file answers at once; nvidia-smi can take a second.
  for (const char* device : {"/dev/nvidia0", "/dev/nvhost-gpu"}) {
    std::error_code ignored;
    if (fs::exists(device, ignored)) return;
  }
  const auto program = find_program("nvidia-smi");
  const std::string answer =
      program ? run_process(*program, {"-L"}, std::chrono::seconds(60)).output : "";
  if (contains(answer, "GPU 0:")) return;
  throw Error(
      "`run` needs an NVIDIA GPU and its driver, but {}. Install the driver, or start the "
      "container "
      "with --gpus all. `cuda-debug explain` reads a log from a machine that has one.",
      program ? "nvidia-smi lists none: " + shorten(trim(answer), 200)
              : "nvidia-smi is not on PATH");
}

}  // namespace cuda_debug
