// What the module found while a build folder was configured.
#pragma once

#include <optional>
#include "project/build.hpp"
#include "util/files.hpp"

namespace cuda_debug {

/// Its errors and warnings, and those of its fixes that have an id: the faults that compile
/// commands do not show. None if no module wrote any; an old copy does not.
std::optional<std::vector<ModuleFinding>> read_module_findings(const fs::path& build_folder,
                                                               const fs::path& source_folder);

/// The place of these. Most are raised once the project has ended, so no one line is to blame.
Place top_list_file(const fs::path& source_folder);

}  // namespace cuda_debug
