#include "model/options.hpp"

#include "model/dialects.hpp"

namespace cuda_debug {

Options parse_options(Dialect dialect, const Strings& arguments) {
  if (dialect == Dialect::kNvcc) return parse_nvcc_options(arguments);
  if (dialect == Dialect::kClangCuda) return parse_clang_cuda_options(arguments);
  Options options;
  apply_host_options(arguments, dialect == Dialect::kMsvc, options);
  return options;
}

}  // namespace cuda_debug
