#include "util/json.hpp"

#include "util/error.hpp"
#include "util/text.hpp"

namespace cuda_debug {
namespace {

/// Copying and comparing values is recursive, so depth is checked before a tree exists.
void refuse_deep_nesting(std::string_view text, const std::string& name) {
  constexpr int kDeepest = 64;
  int depth = 0;
  bool in_string = false;
  for (size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    if (c == '\\') ++i;
    if (c == '"') in_string = !in_string;
    if (in_string) continue;
    if (c == ']' || c == '}') --depth;
    if ((c == '[' || c == '{') && ++depth > kDeepest) {
      throw Error("{} is nested more than {} levels deep", name, kDeepest);
    }
  }
}

Json parse_with(const std::string& text, const std::string& name,
                const Json::parser_callback_t& callback) {
  if (trim(text).empty()) throw Error("{} is empty", name);
  refuse_deep_nesting(text, name);
  try {
    return Json::parse(text, callback);
  } catch (const Json::exception& error) {
    const std::string_view what = error.what();
    throw Error("{} is not valid JSON: {}", name, shorten(what.substr(what.find(' ') + 1), 200));
  }
}

}  // namespace

Json parse_json(const std::string& text, const std::string& name) {
  return parse_with(text, name, nullptr);
}

Json read_json(const fs::path& path) { return parse_json(read_text(path), path.string()); }

void for_each_json_object(const fs::path& path, const std::function<void(const Json&)>& visit) {
  using Event = Json::parse_event_t;
  parse_with(read_text(path), path.string(), [&](int depth, Event event, const Json& value) {
    if (depth > 1) return true;
    const bool expected = depth == 0 ? event == Event::array_start || event == Event::array_end
                                     : event == Event::object_start || event == Event::object_end;
    if (!expected) throw Error("{} is not a JSON array of objects", path.string());
    if (event == Event::object_end) visit(value);
    return event != Event::object_end;
  });
}

const Json& member(const Json& object, std::string_view key) {
  static const Json none;
  const auto found = object.find(std::string(key));
  return found == object.end() ? none : *found;
}

std::string text_member(const Json& object, std::string_view key) {
  const Json& value = member(object, key);
  return value.is_string() ? value.get<std::string>() : std::string();
}

std::string json_text(const Json& value, int indent, char indent_character) {
  return value.dump(indent, indent_character, false, Json::error_handler_t::replace);
}

}  // namespace cuda_debug
