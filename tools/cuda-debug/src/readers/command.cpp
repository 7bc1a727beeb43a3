#include "readers/command.hpp"

#include "readers/header.hpp"
#include "support/error.hpp"

namespace cuda_debug {

std::string program_name(std::string_view path) {
  std::string name = lower(file_name(path));
  if (ends_with(name, ".exe")) name.resize(name.size() - 4);
  return name;
}

Dialect dialect_of(std::string_view compiler, Language language) {
  const std::string name = program_name(compiler);
  if (starts_with(name, "nvcc")) return Dialect::kNvcc;
  if (is_one_of(name, {"cl", "icl"}) || contains(name, "-cl")) {
    if (!contains(name, "-clang")) return Dialect::kMsvc;
  }
  if (language != Language::kCuda) return Dialect::kGnu;
  return contains(name, "clang") ? Dialect::kClangCuda : Dialect::kNvcc;
}

Options CommandReader::read(Dialect dialect, const Strings& arguments, const fs::path& folder,
                            Quoting quoting) {
  Context context{dialect, folder, quoting};
  Strings words;
  expand(arguments, context, words);
  Options options = parse_options(dialect, words);
  add_forced_includes(folder, options);
  return options;
}

void CommandReader::expand(const Strings& arguments, Context& context, Strings& words) {
  for (size_t i = 0; i < arguments.size(); ++i) {
    const std::string& word = arguments[i];
    const size_t equals = word.find('=');
    if (starts_with(word, "@")) {
      expand_file(word.substr(1), context, words);
    } else if (context.dialect == Dialect::kNvcc &&
               is_one_of(std::string_view(word).substr(0, equals), {"--options-file", "-optf"})) {
      if (equals == std::string::npos && ++i == arguments.size()) return;
      const std::string list = equals == std::string::npos ? arguments[i] : word.substr(equals + 1);
      for (const std::string& name : split(list, ',')) expand_file(name, context, words);
    } else {
      words.push_back(word);
    }
  }
}

void CommandReader::expand_file(const std::string& name, Context& context, Strings& words) {
  constexpr size_t kMostFiles = 64;
  constexpr size_t kMostNotes = 3;
  const fs::path path =
      context.folder / (context.quoting == Quoting::kWindows ? replace_all(name, "\\", "/") : name);
  if (++context.files_read > kMostFiles) {
    throw Error("a command reads more than {} response files; does {} name itself?", kMostFiles,
                path.string());
  }
  if (is_file(path)) return expand(split_words(read_text(path), context.quoting), context, words);

  // Module maps are written during the build and hold no option that the audit reads.
  if (path.extension() == ".modmap" || ++missing_files_ > kMostNotes + 1) return;
  add_once(notes_,
           missing_files_ > kMostNotes
               ? "More response files may be missing."
               : fmt::format("The response file {} is missing, so its options were not read.",
                             path.string()));
}

void CommandReader::add_forced_includes(const fs::path& folder, Options& options) {
  for (const std::string& name : options.forced_includes) {
    const fs::path path = folder / name;
    const auto [header, is_new] = forced_includes_.try_emplace(path);
    if (is_new && is_file(path)) header->second = read_header_macros(path, file_name(name));
    for (const auto& [macro, definition] : header->second) options.macros[macro] = definition;
  }
}

}  // namespace cuda_debug
