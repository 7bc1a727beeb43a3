#include "readers/msbuild/evaluation.hpp"

#include "readers/msbuild/condition.hpp"
#include "support/error.hpp"

namespace cuda_debug {
namespace {

/// The folder above the project that holds a solution, or the project's own.
fs::path solution_folder(const fs::path& project_folder) {
  for (fs::path folder = project_folder; folder.has_relative_path();
       folder = folder.parent_path()) {
    for (const fs::path& entry : list_folder(folder)) {
      if (is_one_of(lower(entry.extension().string()), {".sln", ".slnx"})) return folder;
    }
  }
  return project_folder;
}

bool is_compile_item(const Element& element) {
  return is_one_of(element.name, {"clcompile", "cudacompile"});
}

}  // namespace

Evaluation::Evaluation(const fs::path& file, const Element& project,
                       const std::string& configuration, const std::string& platform,
                       const std::set<std::string>& settings, Strings& notes)
    : folder_(file.parent_path()), settings_(settings), notes_(notes), imported_{file} {
  const std::string folder = folder_.generic_string();
  const std::map<std::string, std::string> given = {
      {"configuration", configuration},
      {"configurationname", configuration},
      {"platform", platform},
      {"platformname", platform},
      {"projectname", file.stem().string()},
      {"msbuildprojectname", file.stem().string()},
      {"projectdir", folder + "/"},
      {"msbuildprojectdirectory", folder},
      {"solutiondir", solution_folder(folder_).generic_string() + "/"},
      {"os", "Windows_NT"}};
  for (const auto& [name, value] : given) properties_[name].value = value;

  read_children(project, file);
  for (const Group& group : groups_) {
    if (group.element->name != "itemdefinitiongroup" || !holds(*group.element, group.file))
      continue;
    for (const Element& item : group.element->children) {
      if (is_compile_item(item) && holds(item, group.file)) {
        apply_metadata(item, group.file, definitions_[item.name]);
      }
    }
  }
  for (const Group& group : groups_) {
    if (group.element->name == "itemgroup") read_items(*group.element, group.file);
  }
}

std::string Evaluation::property(const std::string& name) const {
  const auto found = properties_.find(name);
  return found == properties_.end() ? "" : found->second.value;
}

void Evaluation::read_children(const Element& parent, const fs::path& file) {
  constexpr int kDeepest = 200;
  if (++depth_ > kDeepest) throw Error("imports are nested too deeply at {}", parent.place);
  for (const Element& child : parent.children) {
    if (child.name == "itemdefinitiongroup" || child.name == "itemgroup") {
      groups_.push_back({&child, file});
    } else if (child.name == "choose") {
      read_choice(child, file);
    } else if (child.name == "import") {
      read_import(child, file);
    } else if (child.name == "importgroup" && holds(child, file)) {
      read_children(child, file);
    } else if (child.name == "propertygroup" && holds(child, file)) {
      for (const Element& entry : child.children) {
        if (is_one_of(entry.name, {"configuration", "platform"}) || !holds(entry, file)) continue;
        Property value = expand(trim(entry.text), file, nullptr);
        properties_[entry.name] = std::move(value);
      }
    }
  }
  --depth_;
}

void Evaluation::read_choice(const Element& choose, const fs::path& file) {
  for (const Element& branch : choose.children) {
    if (holds(branch, file)) return read_children(branch, file);
  }
}

void Evaluation::read_import(const Element& import, const fs::path& file) {
  const std::string written = lower(import.attribute("project"));
  if (contains(written, "$(vctargetspath") || contains(written, "$(userrootdir)") ||
      contains(written, "$(cudapropspath)")) {
    // Microsoft's sheets are not read, but they bring in these two of the project's.
    if (ends_with(written, "microsoft.cpp.default.props"))
      read_nearest_sheet("Directory.Build.props");
    if (ends_with(written, "microsoft.cpp.targets")) read_nearest_sheet("Directory.Build.targets");
    return;
  }
  if (!holds(import, file)) return;
  const Property path = expand(import.attribute("project"), file, nullptr);
  const auto sheet = find_windows_path(file.parent_path(), path.value);
  if (sheet && is_file(*sheet)) return read_sheet(*sheet);
  note(import.place, fmt::format("the import {} was not found", import.attribute("project")));
}

void Evaluation::read_sheet(const fs::path& sheet) {
  if (!imported_.insert(fs::canonical(sheet)).second) return;
  read_children(sheets_.emplace_back(read_project_file(sheet)), sheet);
}

void Evaluation::read_nearest_sheet(const std::string& name) {
  for (fs::path folder = folder_; folder.has_relative_path(); folder = folder.parent_path()) {
    if (const auto sheet = find_windows_path(folder, name)) return read_sheet(*sheet);
  }
}

void Evaluation::read_items(const Element& group, const fs::path& file) {
  if (!holds(group, file)) return;
  for (const Element& element : group.children) {
    if (!is_compile_item(element) || !holds(element, file)) continue;
    const auto paths = [&](const char* attribute) {
      const Property list = expand(element.attribute(attribute), file, nullptr);
      if (!list.doubt.empty()) note(element.place, list.doubt);
      return split(replace_all(list.value, "\\", "/"), ';');
    };
    for (const std::string& path : paths("include")) {
      Item& item = items_.emplace_back(Item{element.name, path, definitions_[element.name]});
      apply_metadata(element, file, item.metadata);
    }
    for (const std::string& path : paths("update")) {
      for (Item& item : items_) {
        if (item.type != element.name || lower(item.path) != lower(path)) continue;
        apply_metadata(element, file, item.metadata);
      }
    }
    for (const std::string& path : paths("remove")) {
      const auto is_named = [&](const Item& item) {
        return item.type == element.name && lower(item.path) == lower(path);
      };
      items_.erase(std::remove_if(items_.begin(), items_.end(), is_named), items_.end());
    }
  }
}

void Evaluation::apply_metadata(const Element& item, const fs::path& file, Metadata& metadata) {
  for (const auto& [name, text] : item.attributes) {
    if (settings_.count(name) != 0) set_metadata(name, text, item.place, file, metadata);
  }
  for (const Element& entry : item.children) {
    if (settings_.count(entry.name) == 0 || !holds(entry, file, &metadata)) continue;
    set_metadata(entry.name, entry.text, entry.place, file, metadata);
  }
}

void Evaluation::set_metadata(const std::string& name, const std::string& text,
                              const std::string& place, const fs::path& file, Metadata& metadata) {
  const Property result = expand(trim(text), file, &metadata);
  if (!result.doubt.empty()) note(place, result.doubt);
  metadata.values[name] = result.value;
  if (!is_one_of(name, {"preprocessordefinitions", "defines"})) return;
  for (const std::string& definition : split(result.value, ';')) {
    metadata.macro_places.try_emplace(definition.substr(0, definition.find('=')), place);
  }
}

bool Evaluation::holds(const Element& element, const fs::path& file, const Metadata* metadata) {
  const std::string condition = element.attribute("condition");
  std::string assumed;
  const ConditionContext context{[&](std::string_view text) -> std::optional<std::string> {
                                   const Property result = expand(text, file, metadata);
                                   if (ends_with(result.doubt, "evaluated")) return std::nullopt;
                                   if (!result.doubt.empty()) assumed = result.doubt;
                                   return result.value;
                                 },
                                 [&](const std::string& path) {
                                   return find_windows_path(file.parent_path(), path).has_value();
                                 }};
  const std::optional<bool> value = evaluate_condition(condition, context);
  if (!value) {
    note(element.place,
         fmt::format("the condition \"{}\" cannot be evaluated and was taken as false",
                     shorten(condition, 160)));
  }
  // Giving a property a default where it is empty is how MSBuild files are written.
  const bool is_default = contains(lower(condition), "$(" + element.name + ")");
  if (value && !assumed.empty() && !is_default) note(element.place, assumed);
  return value.value_or(false);
}

Evaluation::Property Evaluation::expand(std::string_view text, const fs::path& file,
                                        const Metadata* metadata) const {
  constexpr size_t kLongestValue = size_t{1} << 20U;
  Property result;
  for (size_t at = 0; at < text.size();) {
    const char sign = text[at];
    if (!contains("$%@", {&sign, 1}) || text.substr(at + 1, 1) != "(") {
      result.value += text[at++];
      continue;
    }
    const std::string_view reference = text.substr(at, after_parentheses(text, at + 1) - at);
    const std::string name = lower(trim(reference.substr(2, reference.size() - 3)));
    at += reference.size();

    const auto known = properties_.find(name);
    if (sign == '%' && metadata != nullptr) {
      result.value += metadata->get(name.substr(name.find('.') + 1));
    } else if (sign != '$' || !is_identifier(replace_all(name, "-", "_"))) {
      result.doubt = fmt::format("{} cannot be evaluated", shorten(reference, 120));
    } else if (name == "msbuildthisfiledirectory") {
      result.value += file.parent_path().generic_string() + "/";
    } else if (known == properties_.end()) {
      result.doubt = fmt::format("{} is not set by the project and was taken as empty", reference);
    } else {
      result.value += known->second.value;
      if (!known->second.doubt.empty()) result.doubt = known->second.doubt;
    }
    if (result.value.size() > kLongestValue) {
      throw Error("a value in {} grows beyond the limit of 1 MiB", file.string());
    }
  }
  return result;
}

void Evaluation::note(const std::string& place, const std::string& what) {
  constexpr size_t kMostNotes = 50;
  add_once(notes_, notes_.size() < kMostNotes ? fmt::format("{}: {}.", place, what)
                                              : "More could not be evaluated.");
}

}  // namespace cuda_debug
