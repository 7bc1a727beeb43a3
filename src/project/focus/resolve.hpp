#pragma once

#include "project/focus/units.hpp"
#include "util/text.hpp"

namespace cuda_debug {

struct FocusChoice {
  Strings entries;  ///< As CudaDebug_FOCUS takes them.
  Strings reasons;  ///< A sentence for each kernel and header.
};

/// Keeps targets, sources and globs, and turns each kernel and header into the fewest sources that
/// hold all copies of its code. `root` is the project's top folder. An unknown name is an Error
/// that offers the nearest ones.
FocusChoice resolve_focus(const Strings& names, const std::vector<FocusUnit>& units,
                          const fs::path& root);

}  // namespace cuda_debug
