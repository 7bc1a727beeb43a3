#include "audit/msbuild/settings.hpp"

#include <map>
#include <tuple>

#include "nvcc/architectures.hpp"

namespace cuda_debug {

const SettingPages* find_setting(const std::string& name) {
  static const std::map<std::string, SettingPages> settings = {
      {"additionalcompileroptions", {"", "CUDA C/C++ > Host > Additional Compiler Options"}},
      {"additionaldependencies", {"Linker > Input > Additional Dependencies", "", true}},
      {"additionalincludedirectories",
       {"C/C++ > General > Additional Include Directories", "", true}},
      {"additionallibrarydirectories",
       {"Linker > General > Additional Library Directories", "", true}},
      {"additionaloptions",
       {"C/C++ > Command Line > Additional Options",
        "CUDA C/C++ > Command Line > Additional Options"}},
      {"codegeneration", {"", "CUDA C/C++ > Device > Code Generation"}},
      {"command", {"", "", true}},
      {"cudaruntime", {"", "CUDA C/C++ > Common > CUDA Runtime"}},
      {"defines", {"", "CUDA C/C++ > Host > Preprocessor Definitions"}},
      {"excludedfrombuild", {"General > Excluded From Build", "General > Excluded From Build"}},
      {"fastmath", {"", "CUDA C/C++ > Host > Use Fast Math"}},
      {"floatingpointmodel", {"C/C++ > Code Generation > Floating Point Model", ""}},
      {"forcedincludefiles", {"C/C++ > Advanced > Forced Include File", ""}},
      {"generatelineinfo", {"", "CUDA C/C++ > Device > Generate Line Number Information"}},
      {"generaterelocatabledevicecode",
       {"", "CUDA C/C++ > Common > Generate Relocatable Device Code"}},
      {"gpudebuginfo", {"", "CUDA C/C++ > Device > Generate GPU Debug Information"}},
      {"include", {"", "CUDA C/C++ > Common > Additional Include Directories", true}},
      {"languagestandard", {"C/C++ > Language > C++ Language Standard", ""}},
      {"languagestandard_c", {"C/C++ > Language > C Language Standard", ""}},
      {"linklibrarydependencies", {"", ""}},
      {"maxregcount", {"", "CUDA C/C++ > Device > Max Used Register"}},
      {"nvcccompilation", {"", "CUDA C/C++ > Common > NVCC Compilation Type"}},
      {"optimization", {"C/C++ > Optimization > Optimization", "CUDA C/C++ > Host > Optimization"}},
      {"performdevicelink", {"", "CUDA Linker > General > Perform Device Link"}},
      {"preprocessordefinitions", {"C/C++ > Preprocessor > Preprocessor Definitions", ""}},
      {"runtime", {"", "CUDA C/C++ > Host > Runtime Library"}},
      {"runtimelibrary", {"C/C++ > Code Generation > Runtime Library", ""}},
      {"sdlcheck", {"C/C++ > General > SDL checks", ""}},
      {"targetmachineplatform", {"", "CUDA C/C++ > Common > Target Machine Platform"}},
      {"treatwarningaserror", {"C/C++ > General > Treat Warnings As Errors", ""}},
      {"undefinepreprocessordefinitions",
       {"C/C++ > Preprocessor > Undefine Preprocessor Definitions", ""}},
      {"usehostdefines", {"", "CUDA C/C++ > Host > Use Host Preprocessor Definitions"}}};
  const auto found = settings.find(name);
  return found == settings.end() ? nullptr : &found->second;
}

std::string default_code_generation(const std::string& cuda) {
  for (const auto& [first, before, pair] : {std::make_tuple("6.5", "9.0", "compute_20,sm_20"),
                                            std::make_tuple("9.0", "10.0", "compute_30,sm_30"),
                                            std::make_tuple("10.0", "11.0", "compute_35,sm_35"),
                                            std::make_tuple("11.0", "13.0", "compute_52,sm_52"),
                                            std::make_tuple("13.0", "14.0", "compute_75,sm_75")}) {
    if (!is_older_cuda(cuda, first) && is_older_cuda(cuda, before)) return pair;
  }
  return "";
}

}  // namespace cuda_debug
