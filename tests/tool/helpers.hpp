#pragma once

#include <gmock/gmock.h>

#include <sstream>

#include "audit/audit.hpp"
#include "explain/explain.hpp"
#include "util/error.hpp"
#include "util/json.hpp"
#include "util/platform.hpp"
#include "util/process.hpp"
#include "util/product.hpp"

#define SKIP_WITHOUT(program) \
  if (!find_program(program)) GTEST_SKIP() << (program) << " is not on PATH"

#define SKIP_ON_WINDOWS() \
  if (kOnWindows) GTEST_SKIP() << "needs a POSIX system"

namespace cuda_debug {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::UnorderedElementsAre;

inline void PrintTo(const Finding& finding, std::ostream* out) {
  *out << finding.rule << ": " << finding.message;
}

/// A scratch folder with a space in its path, as users' folders have.
class Folder {
 public:
  Folder() { fs::create_directory(path()); }

  fs::path path() const { return scratch_.path() / "my work"; }
  std::string operator/(const std::string& name) const { return (path() / name).generic_string(); }

  std::string write(const std::string& name, const std::string& text) const {
    write_file(path() / name, text);
    return *this / name;
  }

 private:
  ScratchFolder scratch_;
};

inline std::string in_repository(const std::string& path) {
  return (product_root() / path).lexically_normal().generic_string();
}

inline std::string module_case(const std::string& name) {
  return in_repository("tests/module/cases/" + name);
}

inline std::string inject_module() {
  return "-DCMAKE_PROJECT_TOP_LEVEL_INCLUDES=" + in_repository("cmake/CudaDebugConfig.cmake");
}

inline void ignore_progress(const std::string& /*line*/) {}

inline Report audit_paths(const Strings& paths, const Strings& cmake_arguments = {},
                          const Strings& allowed = {}) {
  return run_audit(paths, cmake_arguments, {allowed}, ignore_progress);
}

inline Report explain_text(const std::string& log) {
  std::istringstream stream(log);
  return run_explain(stream, "the log", ignore_progress);
}

inline Strings rules_of(const Report& report) {
  Strings rules;
  for (const Finding& finding : report.findings) rules.push_back(finding.rule);
  return rules;
}

inline Strings macros_of(const Report& report, const std::string& rule = "macro-differs") {
  Strings macros;
  for (const Finding& finding : report.findings) {
    if (finding.rule == rule)
      macros.insert(macros.end(), finding.macros.begin(), finding.macros.end());
  }
  return macros;
}

/// The text of the Error that `action` raises.
inline std::string refusal(const std::function<void()>& action) {
  try {
    action();
  } catch (const Error& error) {
    return error.what();
  }
  return "(nothing was refused)";
}

inline ProcessResult run_cmake(const Strings& arguments) {
  return run_process(find_program("cmake").value(), arguments);
}

inline ProcessResult run_tool(const Strings& arguments) {
  return run_process(TOOL_PROGRAM, arguments);
}

/// `ascii` as PowerShell's > saves it, or in the other byte order.
inline std::string as_utf16(const std::string& ascii, bool big_endian = false) {
  std::string bytes = big_endian ? "\xFE\xFF" : "\xFF\xFE";
  for (const char c : ascii) bytes += big_endian ? std::string{'\0', c} : std::string{c, '\0'};
  return bytes;
}

}  // namespace cuda_debug
