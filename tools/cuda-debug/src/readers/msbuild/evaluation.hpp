#pragma once

#include <list>
#include <set>

#include "readers/msbuild/project_file.hpp"
#include "support/text.hpp"

namespace cuda_debug {

/// The settings of an item, by lowered name.
struct Metadata {
  std::map<std::string, std::string> values;
  std::map<std::string, std::string> macro_places;  ///< Where each macro was first listed.

  std::string get(const std::string& name) const {
    const auto found = values.find(name);
    return found == values.end() ? "" : found->second;
  }
};

struct Item {
  std::string type;  ///< "clcompile" or "cudacompile"
  std::string path;
  Metadata metadata;
};

/// A project as MSBuild evaluates it for one configuration and platform: properties and imports
/// first, then item definitions, then items. Only the project's own files are read.
class Evaluation {
 public:
  /// `settings` are the metadata that the caller reads. What cannot be evaluated goes to `notes`.
  Evaluation(const fs::path& file, const Element& project, const std::string& configuration,
             const std::string& platform, const std::set<std::string>& settings, Strings& notes);

  std::string property(const std::string& name) const;
  const Metadata& definition(const std::string& type) { return definitions_[type]; }
  const std::vector<Item>& items() const { return items_; }

 private:
  struct Property {
    std::string value;
    std::string doubt;  ///< What was left out of the value, if anything.
  };
  struct Group {
    const Element* element;
    fs::path file;
  };

  void read_children(const Element& parent, const fs::path& file);
  void read_choice(const Element& choose, const fs::path& file);
  void read_import(const Element& import, const fs::path& file);
  void read_sheet(const fs::path& sheet);
  void read_nearest_sheet(const std::string& name);
  void read_items(const Element& group, const fs::path& file);
  void apply_metadata(const Element& item, const fs::path& file, Metadata& metadata);
  void set_metadata(const std::string& name, const std::string& text, const std::string& place,
                    const fs::path& file, Metadata& metadata);

  bool holds(const Element& element, const fs::path& file, const Metadata* metadata = nullptr);
  Property expand(std::string_view text, const fs::path& file, const Metadata* metadata) const;
  void note(const std::string& place, const std::string& what);

  fs::path folder_;
  const std::set<std::string>& settings_;
  Strings& notes_;
  int depth_ = 0;
  std::map<std::string, Property> properties_;
  std::set<fs::path> imported_;
  std::list<Element> sheets_;
  std::vector<Group> groups_;
  std::map<std::string, Metadata> definitions_;
  std::vector<Item> items_;
};

}  // namespace cuda_debug
