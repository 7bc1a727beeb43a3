#include "readers/msbuild/item_commands.hpp"

#include "model/words.hpp"

namespace cuda_debug {
namespace {

bool is_true(const std::string& value) { return lower(value) == "true"; }

bool uses_debug_libraries(const Evaluation& project) {
  return is_true(project.property("usedebuglibraries"));
}

void add_each(const std::string& option, const std::string& list, Strings& words) {
  for (const std::string& item : split(list, ';')) words.push_back(option + item);
}

void add_additional_options(const Metadata& settings, Strings& words) {
  const Strings more = split_words(settings.get("additionaloptions"), Quoting::kWindows);
  words.insert(words.end(), more.begin(), more.end());
}

/// ClCompile's and CudaCompile's names for cl's switches; "" for one that inherits.
std::string cl_switch(const std::string& setting) {
  static const std::map<std::string, std::string> switches = {{"disabled", "/Od"},
                                                              {"od", "/Od"},
                                                              {"minspace", "/O1"},
                                                              {"o1", "/O1"},
                                                              {"maxspeed", "/O2"},
                                                              {"o2", "/O2"},
                                                              {"full", "/Ox"},
                                                              {"o3", "/Ox"},
                                                              {"multithreaded", "/MT"},
                                                              {"mt", "/MT"},
                                                              {"multithreadeddebug", "/MTd"},
                                                              {"mtd", "/MTd"},
                                                              {"multithreadeddll", "/MD"},
                                                              {"md", "/MD"},
                                                              {"multithreadeddebugdll", "/MDd"},
                                                              {"mdd", "/MDd"},
                                                              {"fast", "/fp:fast"}};
  const auto found = switches.find(lower(setting));
  return found == switches.end() ? "" : found->second;
}

/// Optimisation and runtime: the toolset's defaults, then the project's settings.
Strings code_switches(const Metadata& host, const Evaluation& project) {
  const bool debug = uses_debug_libraries(project);
  return {debug ? "/Od" : "/O2", debug ? "/MDd" : "/MD", cl_switch(host.get("optimization")),
          cl_switch(host.get("runtimelibrary"))};
}

void add_host_definitions(const Metadata& host, const Evaluation& project, Strings& words) {
  add_each("-D", host.get("preprocessordefinitions"), words);
  const std::string characters = lower(project.property("characterset"));
  if (characters == "unicode") add_each("-D", "_UNICODE;UNICODE", words);
  if (characters == "multibyte") add_each("-D", "_MBCS", words);
}

Strings cl_arguments(const Item& item, const Evaluation& project) {
  const Metadata& settings = item.metadata;
  Strings words = code_switches(settings, project);
  add_host_definitions(settings, project, words);
  add_each("-U", settings.get("undefinepreprocessordefinitions"), words);
  add_each("-FI", settings.get("forcedincludefiles"), words);
  words.push_back(cl_switch(settings.get("floatingpointmodel")));
  const bool is_c = ends_with(lower(item.path), ".c");
  const std::string standard =
      lower(settings.get(is_c ? "languagestandard_c" : "languagestandard"));
  if (starts_with(standard, "std"))
    words.push_back("/std:" + replace_all(standard.substr(3), "cpp", "c++"));
  add_additional_options(settings, words);
  return words;
}

/// NVIDIA's rules hand nvcc the project's C++ definitions, though not its undefines.
Strings nvcc_arguments(const Metadata& settings, const Metadata& host, const Evaluation& project) {
  Strings words;
  for (const std::string& pair : split(settings.get("codegeneration"), ';')) {
    const Strings names = split(pair, ',');
    if (names.size() < 2) continue;
    words.push_back("-gencode=arch=" + names[0] + ",code=[" + join(names, ",") + "]");
  }
  const std::string device_debug = settings.get("gpudebuginfo");
  const bool by_default =
      lower(project.property("configuration")) == "debug" || uses_debug_libraries(project);
  if (device_debug.empty() ? by_default : is_true(device_debug)) words.emplace_back("-G");
  if (is_true(settings.get("generatelineinfo"))) words.emplace_back("-lineinfo");
  if (is_true(settings.get("fastmath"))) words.emplace_back("--use_fast_math");
  add_additional_options(settings, words);

  add_each("-D", settings.get("defines"), words);
  if (lower(settings.get("usehostdefines")) != "false") add_host_definitions(host, project, words);
  Strings switches = code_switches(host, project);
  switches.push_back(cl_switch(settings.get("optimization")));
  switches.push_back(cl_switch(settings.get("runtime")));
  words.insert(words.end(), {"-Xcompiler", join(switches, " ")});
  return words;
}

}  // namespace

const std::set<std::string>& settings_that_matter() {
  static const std::set<std::string> names = {"additionaloptions",
                                              "codegeneration",
                                              "defines",
                                              "excludedfrombuild",
                                              "fastmath",
                                              "floatingpointmodel",
                                              "forcedincludefiles",
                                              "generatelineinfo",
                                              "gpudebuginfo",
                                              "languagestandard",
                                              "languagestandard_c",
                                              "optimization",
                                              "preprocessordefinitions",
                                              "runtime",
                                              "runtimelibrary",
                                              "undefinepreprocessordefinitions",
                                              "usehostdefines"};
  return names;
}

Options options_of(const Item& item, Evaluation& project, CommandReader& reader) {
  const Metadata& host = project.definition("clcompile");
  const bool is_cuda = item.type == "cudacompile";
  Options options = reader.read(
      is_cuda ? Dialect::kNvcc : Dialect::kMsvc,
      is_cuda ? nvcc_arguments(item.metadata, host, project) : cl_arguments(item, project),
      project.property("projectdir"), Quoting::kWindows);
  options.host_compiler = project.property("platformtoolset");
  for (auto& [name, macro] : options.macros) {
    for (const Metadata* settings : {&host, &item.metadata}) {
      const auto place = settings->macro_places.find(name);
      if (place != settings->macro_places.end()) macro.origin = place->second;
    }
  }
  return options;
}

}  // namespace cuda_debug
