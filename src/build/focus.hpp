// The focus of `cuda-debug build`, which has no description of the build to ask.
#pragma once

#include "launcher/session/session.hpp"

namespace cuda_debug {

/// The settings' focus, with each kernel and header replaced by the sources that compile it.
/// `earlier` are the compiles of the builds so far. With some, an unknown name is an Error.
Strings sources_in_place_of_kernels(const launcher::BuildSettings& settings,
                                    const std::vector<launcher::Record>& earlier);

}  // namespace cuda_debug
