#include "nvcc/arguments.hpp"

#include "util/shell_words.hpp"

namespace cuda_debug {
namespace {

Argument read_argument(const Strings& words, size_t at) {
  const OptionTable& table = option_table();
  const std::string& word = words[at];
  const size_t equals = word.find('=');
  std::string name = word.substr(0, equals);
  const auto short_name = table.short_names.find(name);
  if (short_name != table.short_names.end()) name = short_name->second;

  if (table.with_value.count(name) != 0 || table.other_with_value.count(name) != 0) {
    if (equals != std::string::npos) return {at, 1, name, word.substr(equals + 1), true};
    if (at + 1 == words.size()) return {at, 1, name, "", true};
    return {at, 2, name, words[at + 1], true};
  }
  for (const std::string& prefix : table.value_attaches) {
    if (!starts_with(word, prefix)) continue;
    // -t4 is --threads, and -trigraphs is the host compiler's.
    if (prefix == "-t" && !is_digit(word[prefix.size()])) continue;
    return {at, 1, prefix, word.substr(prefix.size()), true};
  }
  return {at, 1, equals == std::string::npos ? name : word, "", false};
}

std::vector<ForwardedOption> split_pieces(std::string_view value) {
  // Quotes around the whole list belong to the shell that nvcc starts, not to one piece.
  const bool wrapped = value.size() > 1 && value.front() == '"' &&
                       value.find('"', 1) + 1 == value.size() && !contains(value, "=");
  const size_t end = value.size() - (wrapped ? 1 : 0);
  const auto separates = [&](size_t at) { return value[at] == ',' || is_blank(value[at]); };
  std::vector<ForwardedOption> pieces;
  for (size_t at = wrapped ? 1 : 0; at < end; ++at) {
    if (separates(at)) continue;
    const size_t begin = at;
    for (bool quoted = false; at < end && (quoted || !separates(at)); ++at) {
      if (value[at] == '"') quoted = !quoted;
      if (value[at] == '\\' && at + 1 < end && !is_blank(value[at + 1])) ++at;
    }
    pieces.push_back({begin, at, nullptr});
  }
  return pieces;
}

}  // namespace

const Meaning* Argument::meaning() const {
  if (option_table().forwarders.count(name) != 0) return nullptr;
  return find_meaning(Recipient::kCompiler, text());
}

std::vector<Argument> split_arguments(const Strings& words) {
  std::vector<Argument> arguments;
  for (size_t at = 0; at < words.size(); at += arguments.back().count) {
    arguments.push_back(read_argument(words, at));
  }
  return arguments;
}

std::vector<ForwardedOption> forwarded_options(const Argument& argument) {
  const OptionTable& table = option_table();
  const auto forwarder = table.forwarders.find(argument.name);
  if (forwarder == table.forwarders.end()) return {};
  const Recipient recipient = forwarder->second;
  const auto& with_value =
      recipient == Recipient::kBackend ? table.backend_with_value : table.other_with_value;
  // nvcc hands the pieces to a shell, and FindCUDA and PyTorch put quotes around them.
  const auto text_of = [&](const ForwardedOption& piece) {
    const std::string text = argument.value.substr(piece.begin, piece.end - piece.begin);
    const bool quoted = text.size() > 1 && (text[0] == '"' || text[0] == '\'') &&
                        text.find(text[0], 1) + 1 == text.size();
    return quoted ? text.substr(1, text.size() - 2) : text;
  };

  const std::vector<ForwardedOption> pieces = split_pieces(argument.value);
  std::vector<ForwardedOption> options;
  for (size_t i = 0; i < pieces.size(); ++i) {
    ForwardedOption option = pieces[i];
    std::string text = text_of(option);
    if (with_value.count(text) != 0 && i + 1 < pieces.size()) {
      option.end = pieces[++i].end;
      text += "=" + text_of(pieces[i]);
    }
    option.meaning = find_meaning(recipient, text);
    options.push_back(option);
  }
  return options;
}

Strings forwarded_words(const std::string& value) {
  Strings words;
  for (const ForwardedOption& piece : split_pieces(value)) {
    const std::string text = value.substr(piece.begin, piece.end - piece.begin);
    const std::string plain = replace_all(replace_all(text, "\\,", ","), "\\\"", "\"");
    for (std::string& word : split_words(plain, Quoting::kWindows))
      words.push_back(std::move(word));
  }
  return words;
}

Strings split_nvcc_list(std::string_view value) {
  Strings items(1);
  bool quoted = false;
  for (size_t i = 0; i < value.size(); ++i) {
    if (value[i] == '\\' && is_one_of(value.substr(i + 1, 1), {",", "\""})) {
      items.back() += value[++i];
    } else if (value[i] == ',' && !quoted) {
      items.emplace_back();
    } else {
      quoted = quoted != (value[i] == '"');
      items.back() += value[i];
    }
  }
  items.erase(std::remove(items.begin(), items.end(), std::string()), items.end());
  return items;
}

}  // namespace cuda_debug
