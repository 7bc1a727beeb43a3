#include "audit/msbuild/item_commands.hpp"

#include "audit/msbuild/settings.hpp"
#include "util/shell_words.hpp"

namespace cuda_debug {
namespace {

bool is_true(const std::string& value) { return lower(value) == "true"; }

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

/// Collects an item's command as fragments, each with the setting that it comes from.
class ItemCommand {
 public:
  ItemCommand(const Item& item, const Evaluation& project)
      : item_(item),
        project_(project),
        is_cuda_(item.type == "cudacompile"),
        own_{item.metadata, is_cuda_},
        host_{is_cuda_ ? project.definition("clcompile") : item.metadata, false} {
    is_cuda_ ? add_nvcc_settings() : add_cl_settings();
  }

  const std::vector<Fragment>& fragments() const { return fragments_; }

 private:
  struct Settings {
    const Metadata& metadata;
    bool of_cuda;
  };

  bool uses_debug_libraries() const { return is_true(project_.property("usedebuglibraries").text); }

  Place place_of(const Settings& settings, const std::string& name) const {
    const Value& value = settings.metadata[name];
    Place place = value.place;
    place.page = settings.of_cuda ? find_setting(name)->cuda : find_setting(name)->host;
    if (value.of_one_file) place.page = file_name(item_.path) + " > Properties > " + place.page;
    return place;
  }

  void add(const Settings& settings, const std::string& name, Strings words) {
    fragments_.push_back({std::move(words), place_of(settings, name)});
  }

  void add_if_true(const Settings& settings, const std::string& name, const char* option) {
    if (is_true(settings.metadata.get(name))) add(settings, name, {option});
  }

  void add_values(const std::string& name, const std::string& option) {
    for (const std::string& value : split(own_.metadata.get(name), ';')) {
      add(own_, name, {option + (is_cuda_ ? lower(value) : value)});
    }
  }

  void add_host_switch(const Settings& settings, const std::string& name, std::string option) {
    if (option.empty()) return;
    add(settings, name, {is_cuda_ ? "-Xcompiler=" + option : std::move(option)});
  }

  /// The item's own setting, else the C++ one that it inherits, else the toolset's default.
  void add_inherited(const char* cuda_name, const char* host_name, const char* debug,
                     const char* release) {
    const std::string own = is_cuda_ ? cl_switch(own_.metadata.get(cuda_name)) : "";
    if (!own.empty()) return add_host_switch(own_, cuda_name, own);
    const bool by_default =
        !host_.metadata[host_name].place.known() && project_.unread_sheets().empty();
    const char* const usual = uses_debug_libraries() ? debug : release;
    add_host_switch(host_, host_name,
                    by_default ? usual : cl_switch(host_.metadata.get(host_name)));
  }

  void add_code_switches() {
    add_inherited("optimization", "optimization", "/Od", "/O2");
    add_inherited("runtime", "runtimelibrary", "/MDd", "/MD");
  }

  void add_definitions(const Settings& settings, const std::string& name) {
    for (const std::string& definition : split(settings.metadata.get(name), ';')) {
      Place place = place_of(settings, name);
      const Place& first =
          settings.metadata.macro_places.at(definition.substr(0, definition.find('=')));
      if (first.text() != place.text()) {
        place = first;
        place.page = settings.of_cuda ? find_setting(name)->cuda : find_setting(name)->host;
      }
      fragments_.push_back({{"-D" + definition}, std::move(place)});
    }
  }

  void add_host_definitions() {
    add_definitions(host_, "preprocessordefinitions");
    const Value& characters = project_.property("characterset");
    Place place = characters.place;
    place.page = "Advanced > Character Set";
    if (lower(characters.text) == "unicode")
      fragments_.push_back({{"-D_UNICODE", "-DUNICODE"}, place});
    if (lower(characters.text) == "multibyte") fragments_.push_back({{"-D_MBCS"}, place});
  }

  void add_additional_options() {
    add(own_, "additionaloptions",
        split_words(own_.metadata.get("additionaloptions"), Quoting::kWindows));
  }

  void add_cl_settings() {
    add_code_switches();
    add_host_definitions();
    add_values("undefinepreprocessordefinitions", "-U");
    add_values("forcedincludefiles", "-FI");
    add_host_switch(own_, "floatingpointmodel", cl_switch(own_.metadata.get("floatingpointmodel")));
    add_if_true(own_, "sdlcheck", "/sdl");
    add_if_true(own_, "treatwarningaserror", "/WX");
    const bool is_c = ends_with(lower(item_.path), ".c");
    const char* const name = is_c ? "languagestandard_c" : "languagestandard";
    const std::string standard = lower(own_.metadata.get(name));
    if (starts_with(standard, "std")) {
      add(own_, name, {"/std:" + replace_all(standard.substr(3), "cpp", "c++")});
    } else if (!is_c) {
      add(own_, name, {"/std:c++14"});
    }
    add_additional_options();
  }

  void add_architectures() {
    for (const std::string& pair : split(own_.metadata.get("codegeneration"), ';')) {
      const Strings names = split(pair, ',');
      if (names.size() < 2) continue;
      add(own_, "codegeneration",
          {"-gencode=arch=" + names[0] + ",code=[" + join(names, ",") + "]"});
    }
  }

  /// link.exe links the program, so a runtime that is named to it outranks nvcc's setting.
  void add_cuda_runtime() {
    const Settings link{project_.definition("link"), false};
    for (const std::string& library :
         split(lower(link.metadata.get("additionaldependencies")), ';')) {
      const std::string name = file_name(library);
      if (!is_one_of(name, {"cudart.lib", "cudart_static.lib"})) continue;
      return add(link, "additionaldependencies",
                 {name == "cudart.lib" ? "-cudart=shared" : "-cudart=static"});
    }
    add_values("cudaruntime", "-cudart=");
  }

  /// NVIDIA's rules hand nvcc the project's C++ definitions, though not its undefines.
  void add_nvcc_settings() {
    add_architectures();
    const std::string& device_debug = own_.metadata.get("gpudebuginfo");
    const bool by_default =
        gets_device_debug(project_.property("configuration").text) || uses_debug_libraries();
    const bool has_g = device_debug.empty() ? by_default : is_true(device_debug);
    add(own_, "gpudebuginfo", has_g ? Strings{"-G"} : Strings{});
    add_if_true(own_, "generatelineinfo", "-lineinfo");
    add_if_true(own_, "fastmath", "--use_fast_math");
    add_if_true(own_, "generaterelocatabledevicecode", "-rdc=true");
    add_values("maxregcount", "-maxrregcount=");
    add_values("targetmachineplatform", "--machine=");
    add_cuda_runtime();
    add_values("nvcccompilation", "-");
    add_additional_options();

    add_definitions(own_, "defines");
    if (lower(own_.metadata.get("usehostdefines")) != "false") add_host_definitions();
    add_code_switches();
    add_host_switch(own_, "additionalcompileroptions",
                    own_.metadata.get("additionalcompileroptions"));
  }

  const Item& item_;
  const Evaluation& project_;
  const bool is_cuda_;
  const Settings own_;
  const Settings host_;
  std::vector<Fragment> fragments_;
};

}  // namespace

Options options_of(const Item& item, const Evaluation& project, CommandReader& reader) {
  const ItemCommand command(item, project);
  Strings words;
  for (const Fragment& fragment : command.fragments()) {
    words.insert(words.end(), fragment.words.begin(), fragment.words.end());
  }
  const bool is_cuda = item.type == "cudacompile";
  Options options = reader.read(is_cuda ? Dialect::kNvcc : Dialect::kMsvc, words,
                                project.property("projectdir").text, Quoting::kWindows);
  options.host_compiler = project.property("platformtoolset").text;
  if (is_cuda && project.property("cudatoolkitcustomdir").symbolic.empty()) {
    options.toolkit = project.cuda_version();
  }
  options.place = item.place;
  options.fragments = command.fragments();
  options.locate_macros();
  return options;
}

}  // namespace cuda_debug
