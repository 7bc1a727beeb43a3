#include "debug/run/python_hook.hpp"

#include "util/platform.hpp"
#include "util/product.hpp"

namespace cuda_debug {

void add_python_hook(ProcessSpec& spec, const fs::path& scratch) {
  // A copy, as Python and the hook both write beside it.
  const fs::path folder = scratch / "python";
  write_file(folder / "sitecustomize.py",
             read_bytes(product_root() / "src/debug/python/sitecustomize.py"));
  // For a C++ program, or a Python that ignores PYTHONPATH. The hook takes it back.
  constexpr const char* kNoPool = "PYTORCH_NO_CUDA_MEMORY_CACHING";
  if (environment(kNoPool).empty()) {
    spec.variables[kNoPool] = "1";
    spec.variables["CUDA_DEBUG_TURNED_POOL_OFF"] = "1";
  }
  const std::string others = environment("PYTHONPATH");
  spec.variables["PYTHONPATH"] =
      others.empty() ? folder.string() : folder.string() + (kOnWindows ? ';' : ':') + others;
}

Strings python_hook_notes(const fs::path& scratch) {
  const fs::path notes = scratch / "python" / "notes";
  return is_file(notes) ? split(read_text(notes), '\n') : Strings();
}

}  // namespace cuda_debug
