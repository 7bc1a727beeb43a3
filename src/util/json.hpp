#pragma once

#include <functional>
#include <nlohmann/json.hpp>
#include <string>

#include "util/files.hpp"

namespace cuda_debug {

/// Keeps members in the order written, as a person reading the output expects.
using Json = nlohmann::ordered_json;

/// `name` says in errors where the text came from.
Json parse_json(const std::string& text, const std::string& name);
Json read_json(const fs::path& path);

/// Visits the objects of a top-level array one at a time, so that a large file needs no tree.
void for_each_json_object(const fs::path& path, const std::function<void(const Json&)>& visit);

/// The member, or null where `object` has none: null iterates as an empty array.
const Json& member(const Json& object, std::string_view key);

/// The member if it is a string, else "".
std::string text_member(const Json& object, std::string_view key);

/// Never fails: bytes that are not UTF-8 become U+FFFD.
std::string json_text(const Json& value, int indent, char indent_character = ' ');

}  // namespace cuda_debug
