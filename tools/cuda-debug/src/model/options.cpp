#include "model/options.hpp"

#include <tuple>

#include "model/dialects.hpp"

namespace cuda_debug {

bool Options::operator==(const Options& other) const {
  const auto fields = [](const Options& o) {
    return std::tie(o.dialect, o.macros, o.architectures, o.fast_math, o.standard, o.host_compiler,
                    o.nvcc, o.host_optimisation, o.msvc_runtime, o.device_debug,
                    o.at_odds_with_device_debug, o.split_definitions, o.host_flags_as_files,
                    o.forced_includes);
  };
  return fields(*this) == fields(other);
}

Options parse_options(Dialect dialect, const Strings& arguments) {
  Options options;
  if (dialect == Dialect::kNvcc) {
    options = parse_nvcc_options(arguments);
  } else if (dialect == Dialect::kClangCuda) {
    options = parse_clang_cuda_options(arguments);
  } else {
    apply_host_options(arguments, dialect == Dialect::kMsvc, options);
  }
  options.dialect = dialect;
  return options;
}

}  // namespace cuda_debug
