// The settings of items that the audit reads, and where Visual Studio shows each.
#pragma once

#include <string>

namespace cuda_debug {

struct SettingPages {
  const char* host;       ///< For C and C++ files and the linker; "" if they have no such setting.
  const char* cuda;       ///< For CUDA files, likewise.
  bool symbolic = false;  ///< It is used as written, so a property that is not set does no harm.
};

/// By lowered name; null for a setting that the audit does not read.
const SettingPages* find_setting(const std::string& name);

/// What NVIDIA's rules build where Code Generation is not set; "" for other versions.
std::string default_code_generation(const std::string& cuda);

}  // namespace cuda_debug
