#include <cstdio>
#include <set>

#include "backend.hpp"
#include "build_facts.h"
#include "commands.hpp"
#include "configuration.h"
#include "kernel_files.hpp"

namespace minidark {
namespace {

void add_word(std::string& text, const std::string& word) {
  text += text.empty() ? word : " " + word;
}

std::string architectures() {
  std::string text;
  for (int i = 0; minidark_architecture(i) != 0; ++i)
    add_word(text, std::to_string(minidark_architecture(i)));
  return text.empty() ? MINIDARK_CONFIGURED_ARCHITECTURES : text;
}

std::string device_debugging() {
  std::set<std::string> debuggable;
  bool all = true;
  for (const KernelFile* file = KernelFile::first(); file != nullptr; file = file->next()) {
    if (file->debuggable()) debuggable.insert(file->name());
    all = all && file->debuggable();
  }
  if (debuggable.empty()) return "off";
  if (all) return "on";
  std::string text = "only in";
  for (const std::string& name : debuggable) add_word(text, name);
  return text;
}

void print(const char* label, const std::string& value) {
  std::printf("%-18s%s\n", label, value.empty() ? "none" : value.c_str());
}

}  // namespace

void run_info(const Arguments& /*arguments*/) {
  std::string backends;
  for (const BackendType& type : backend_types()) add_word(backends, type.name);
  const GpuStatus gpu = gpu_status();
  print("configuration:", MINIDARK_CONFIGURATION);
  print("architectures:", architectures());
  print("device debugging:", device_debugging());
  print("features (C):", minidark_features_c());
  print("features (C++):", minidark_features_cxx());
  print("features (CUDA):", minidark_features_cuda());
  print("back ends:", backends);
  print("GPU:", gpu.usable ? gpu.description : "none");
}

}  // namespace minidark
