#include "nvcc/configuration_name.hpp"

#include <array>

namespace cuda_debug {
namespace {

constexpr std::array kUsualConfigurations = {"RelWithDebInfo", "MinSizeRel", "Release", "Debug"};

}  // namespace

bool gets_device_debug(const std::string& name, const Strings& debug_configurations) {
  const auto is_this = [&](const std::string& other) { return lower(other) == lower(name); };
  return is_this("Debug") ||
         std::any_of(debug_configurations.begin(), debug_configurations.end(), is_this);
}

bool is_named_like_release(const std::string& name) {
  return starts_with(lower(name), "rel") ||
         !is_one_of(mentioned_configuration(name), {"", "Debug"});
}

bool is_named_like_debug(const std::string& name) {
  return mentioned_configuration(name) == "Debug" && !is_named_like_release(name);
}

std::string mentioned_configuration(const std::string& text) {
  for (const char* usual : kUsualConfigurations) {
    if (contains(lower(text), lower(usual))) return usual;
  }
  return "";
}

std::string without_configuration(const std::string& text) {
  std::string rest = lower(text);
  for (const char* usual : kUsualConfigurations) rest = replace_all(rest, lower(usual), "");
  return rest;
}

}  // namespace cuda_debug
