#include "nvcc/option_table.hpp"

#include "util/error.hpp"
#include "util/json.hpp"
#include "util/product.hpp"

namespace cuda_debug {
namespace {

const std::map<std::string, Recipient>& recipients() {
  static const std::map<std::string, Recipient> by_name = {{"compiler", Recipient::kCompiler},
                                                           {"host", Recipient::kHost},
                                                           {"backend", Recipient::kBackend}};
  return by_name;
}

Treatment treatment_named(const std::string& name) {
  if (name.empty()) return Treatment::kKeep;
  if (name == "drop") return Treatment::kDrop;
  if (name == "set") return Treatment::kSet;
  if (name == "cap") return Treatment::kCap;
  if (name == "quiet") return Treatment::kQuiet;
  if (name == "rewrite") return Treatment::kRewrite;
  throw Error("options.json asks for \"{}\", which this program does not know. Install it again.",
              name);
}

Meaning read_meaning(const std::string& name, const Json& entry) {
  Meaning meaning{name,
                  treatment_named(text_member(entry, "debug")),
                  treatment_named(text_member(entry, "lines")),
                  text_member(entry, "from"),
                  text_member(entry, "to"),
                  text_member(entry, "why"),
                  {}};
  for (const auto& [key, recipient] : recipients()) {
    if (entry.contains(key)) meaning.patterns.emplace(recipient, Regex(text_member(entry, key)));
  }
  return meaning;
}

OptionTable read_option_table() {
  const Json json = read_json(data_file("options.json"));
  OptionTable table;
  json.at("switches").get_to(table.short_names);
  for (const auto& option : json.at("withValue").items()) {
    const auto short_name = option.value().get<std::string>();
    table.short_names[option.key()] = short_name;
    table.with_value.insert(short_name);
  }
  json.at("otherWithValue").get_to(table.other_with_value);
  json.at("valueAttaches").get_to(table.value_attaches);
  for (const auto& entry : json.at("forwarders").items()) {
    table.forwarders[entry.key()] = recipients().at(entry.value().get<std::string>());
  }
  json.at("backendWithValue").get_to(table.backend_with_value);
  for (const auto& entry : json.at("meanings").items()) {
    table.meanings.push_back(read_meaning(entry.key(), entry.value()));
  }
  json.at("draftStandards").get_to(table.draft_standards);
  json.at("flags").get_to(table.flags);
  return table;
}

}  // namespace

const OptionTable& option_table() {
  static const OptionTable table = read_option_table();
  return table;
}

const Meaning* find_meaning(Recipient recipient, const std::string& text) {
  for (const Meaning& meaning : option_table().meanings) {
    const auto pattern = meaning.patterns.find(recipient);
    if (pattern != meaning.patterns.end() && pattern->second.found_in(text)) return &meaning;
  }
  return nullptr;
}

}  // namespace cuda_debug
