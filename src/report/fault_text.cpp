#include "report/fault_text.hpp"

#include <fmt/format.h>

#include "nvcc/kernel_name.hpp"

namespace cuda_debug {
namespace {

std::string source_row(const Fault& fault) {
  const Frame* const place = fault.place();
  if (place == nullptr || place->file.empty()) return "";
  std::string text = fmt::format("{}:{}", place->file, place->line);
  for (const SourceLine& line : fault.source) {
    const std::string code = replace_all(line.text, "\t", "    ");
    text += fmt::format("\n{} {:>4}{}{}", line.number == place->line ? '>' : ' ', line.number,
                        code.empty() ? "" : "  ", code);
  }
  return text;
}

std::string thread_row(const Fault& fault) {
  if (!fault.block) return "";
  std::string text = "block " + index_text(*fault.block);
  if (fault.thread) {
    text += ", thread " + index_text(*fault.thread);
  } else if (!fault.warp.empty()) {
    text += fmt::format(", one of the threads {} to {}", index_text(fault.warp.front()),
                        index_text(fault.warp.back()));
  }
  if (fault.reports > 1 && !fault.rival) {
    text += ", and " + count_of(fault.reports - 1, "more report") + " of this line";
  }
  return text;
}

std::string frame_text(const Frame& frame) {
  const std::string name = bare_name(frame.function);
  return fmt::format("{} ({})", name.empty() ? "?" : shorten(name, 80),
                     !frame.file.empty()     ? frame.position()
                     : !frame.binary.empty() ? file_name(frame.binary)
                                             : "no line information");
}

std::string stack_row(const Fault& fault) {
  constexpr size_t kHostFrames = 3;
  Strings lines;
  for (const Frame& frame : fault.stack) lines.push_back(frame_text(frame));
  for (size_t depth = 0; depth < std::min(fault.host_stack.size(), kHostFrames); ++depth) {
    const Frame& frame = fault.host_stack[depth];
    lines.push_back("host: " + frame_text(frame));
    if (bare_name(frame.function) == "main") break;
  }
  return join(lines, "\n");
}

std::string locals_row(const Fault& fault) {
  constexpr size_t kRowLength = 84;
  Strings lines;
  for (const Variable& variable : fault.locals) {
    const std::string text = variable.name + " = " + variable.value;
    if (lines.empty() || lines.back().size() + text.size() > kRowLength) {
      lines.push_back(text);
    } else {
      lines.back() += ", " + text;
    }
  }
  if (!fault.about_locals.empty()) lines.push_back(fault.about_locals);
  return join(lines, "\n");
}

Json text_or_null(const std::string& text) { return text.empty() ? Json() : Json(text); }

Json index_json(const std::optional<Index3>& index) { return index ? Json(*index) : Json(); }

Json frame_json(const Frame& frame) {
  return {{"function", text_or_null(frame.function)},
          {"file", text_or_null(frame.file)},
          {"line", frame.file.empty() ? Json() : Json(frame.line)},
          {"binary", text_or_null(frame.binary)}};
}

}  // namespace

std::vector<std::pair<std::string, std::string>> fault_rows(const Fault& fault) {
  std::vector<std::pair<std::string, std::string>> rows;
  const auto add = [&](const char* label, const std::string& text) {
    if (!text.empty()) rows.emplace_back(label, text);
  };
  add("source", source_row(fault));
  add("thread", thread_row(fault));
  if (const auto& rival = fault.rival) {
    add("races with", (rival->thread ? "thread " + index_text(*rival->thread) + " in " : "") +
                          frame_text(rival->frame));
  }
  add("locals", locals_row(fault));
  add("stack", stack_row(fault));
  return rows;
}

Json fault_json(const Fault& fault) {
  const auto frames = [](const std::vector<Frame>& stack) {
    Json list = Json::array();
    for (const Frame& frame : stack) list.push_back(frame_json(frame));
    return list;
  };
  Json source = Json::array();
  for (const SourceLine& line : fault.source) {
    source.push_back({{"line", line.number}, {"text", line.text}});
  }
  Json locals = Json::object();
  for (const Variable& variable : fault.locals) locals[variable.name] = variable.value;
  Json rival;
  if (fault.rival) {
    rival = frame_json(fault.rival->frame);
    rival["thread"] = index_json(fault.rival->thread);
  }
  const Json place = frame_json(fault.place() != nullptr ? *fault.place() : Frame());
  return {{"kernel", text_or_null(fault.kernel)},
          {"file", place["file"]},
          {"line", place["line"]},
          {"source", source},
          {"block", index_json(fault.block)},
          {"thread", index_json(fault.thread)},
          {"warp", fault.warp},
          {"reports", fault.reports},
          {"racesWith", rival},
          {"locals", locals},
          {"aboutLocals", text_or_null(fault.about_locals)},
          {"stack", frames(fault.stack)},
          {"hostStack", frames(fault.host_stack)},
          {"focusCommand", text_or_null(fault.focus_command)},
          {"debuggerCommand", text_or_null(fault.debugger_command)}};
}

}  // namespace cuda_debug
