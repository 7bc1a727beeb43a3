#include "audit/msbuild/dependencies.hpp"

#include "audit/msbuild/settings.hpp"
#include "util/regex.hpp"

namespace cuda_debug {
namespace {

using Kind = Dependency::Kind;

bool comes_anyway(Kind kind, const std::string& name, const Evaluation& project) {
  static const Regex visual_studio(
      R"((?i)^(?:(?:kernel32|user32|gdi32|winspool|comdlg32|advapi32|shell32|ole32|oleaut32|uuid|)"
      R"(odbc32|odbccp32|(?:lib|msv)c\w*td?)\.lib$|\.$|\$\((?:VC_?\w*|Windows\w*|NETFX\w*|)"
      R"(Framework\w*|CoreLibrary\w*|(?:External)?IncludePath|LibraryPath)\)))");
  static const Regex cuda_library(R"((?i)^cuda(?:rt|rt_static|devrt)\.lib$)");
  static const Regex cuda_folder(
      R"((?i)^\$\(CudaToolkit\w*\)|(?:\$\(CUDA_\w*PATH\w*\)|CUDA/v[\d.]+)/*(?:include|lib(?:/\w+)?)?$)");
  if (visual_studio.found_in(name)) return true;
  return project.has_cuda_rules() &&
         (kind == Kind::kLibrary ? cuda_library : cuda_folder).found_in(name);
}

/// With forward slashes, and relative to the project where $(ProjectDir) or the like made it long.
std::string plain_path(const std::string& written, const Evaluation& project) {
  fs::path path = fs::path(replace_all(replace_all(written, "\\", "/"), "\"", ""));
  const fs::path folder = project.property("msbuildprojectdirectory").text;
  if (path.is_absolute() && path.root_name() == folder.root_name()) {
    path = path.lexically_relative(folder);
  }
  std::string text = path.generic_string();
  if (!contains(text, "$(")) text = path.lexically_normal().generic_string();
  while (text.size() > 1 && text.back() == '/') text.pop_back();
  return text;
}

}  // namespace

std::vector<Dependency> dependencies_of(const Evaluation& project) {
  std::vector<Dependency> dependencies;
  const auto add = [&](Kind kind, const Value& list, const char* page) {
    Place place = list.place;
    place.page = page;
    for (const std::string& written : split(list.symbolic, ';')) {
      const std::string name = plain_path(written, project);
      if (!name.empty() && !comes_anyway(kind, name, project)) {
        dependencies.push_back({kind, name, place});
      }
    }
  };
  const auto add_setting = [&](Kind kind, const char* type, const char* name) {
    add(kind, project.definition(type)[name], find_setting(name)->host);
  };

  add_setting(Kind::kIncludeFolder, "clcompile", "additionalincludedirectories");
  add(Kind::kIncludeFolder, project.definition("cudacompile")["include"],
      find_setting("include")->cuda);
  add(Kind::kIncludeFolder, project.property("includepath"),
      "VC++ Directories > Include Directories");
  add(Kind::kIncludeFolder, project.property("externalincludepath"),
      "VC++ Directories > External Include Directories");
  if (lower(project.property("configurationtype").text) != "staticlibrary") {
    add_setting(Kind::kLibrary, "link", "additionaldependencies");
    add_setting(Kind::kLibraryFolder, "link", "additionallibrarydirectories");
    add(Kind::kLibraryFolder, project.property("librarypath"),
        "VC++ Directories > Library Directories");
  }
  for (const Value& sheet : project.unread_sheets()) {
    add(Kind::kUnreadSheet, sheet, "View > Other Windows > Property Manager");
  }
  return dependencies;
}

}  // namespace cuda_debug
