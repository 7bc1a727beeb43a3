#include "util/product.hpp"

#include "util/error.hpp"
#include "util/platform.hpp"

namespace cuda_debug {
namespace {

fs::path find_product_root() {
  const fs::path folder = running_program().parent_path();
  const fs::path pointer = folder / "cuda-debug.root";
  fs::path root = is_file(pointer) ? fs::absolute(read_text(pointer))
                                   : folder.parent_path() / "share" / "CudaDebug";
  if (!is_folder(root / "cmake" / "CudaDebug" / "data")) {
    throw Error("the tool's data is not in {}. Install it again, or move the whole prefix with it.",
                root.string());
  }
  return root;
}

}  // namespace

const fs::path& product_root() {
  static const fs::path root = find_product_root();
  return root;
}

fs::path data_file(const char* name) {
  return product_root() / "cmake" / "CudaDebug" / "data" / name;
}

}  // namespace cuda_debug
