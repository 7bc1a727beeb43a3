// What the name of a build configuration says about it.
#pragma once

#include "util/text.hpp"

namespace cuda_debug {

/// The configurations that get -G: Debug, and those that the project lists in DEBUG_CONFIGURATIONS.
bool gets_device_debug(const std::string& name, const Strings& debug_configurations = {});

/// A guess, for a name of the project's own such as Debug_CPU or ReleaseAsan.
bool is_named_like_debug(const std::string& name);
bool is_named_like_release(const std::string& name);

/// The usual configuration that `text` mentions, such as "Release" for build-release; or "".
std::string mentioned_configuration(const std::string& text);

/// In lower case, and without its word for Debug or Release: "_cpu" for Release_CPU.
std::string without_configuration(const std::string& text);

}  // namespace cuda_debug
