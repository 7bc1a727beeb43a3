#include "nvcc/facts.hpp"

#include "util/json.hpp"
#include "util/product.hpp"

namespace cuda_debug {
namespace {

Facts read_facts() {
  Facts result;

  const Json macros = read_json(data_file("macros.json"));
  macros.at("features").get_to(result.feature_macros);
  macros.at("abi").get_to(result.abi_macros);
  macros.at("hostOnly").get_to(result.host_only_macros);
  macros.at("markers").at("lines").get_to(result.lines_marker);
  macros.at("markers").at("none").get_to(result.none_marker);
  macros.at("markers").at("nativeOnly").get_to(result.native_only_marker);

  const Json architectures = read_json(data_file("architectures.json"));
  for (const auto& entry : architectures.at("architectures").items()) {
    result.architectures[entry.key()] = {text_member(entry.value(), "first"),
                                         text_member(entry.value(), "last")};
  }
  return result;
}

}  // namespace

const Facts& facts() {
  static const Facts loaded = read_facts();
  return loaded;
}

}  // namespace cuda_debug
