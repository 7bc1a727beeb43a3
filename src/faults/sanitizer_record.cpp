#include "faults/sanitizer_record.hpp"

#include "faults/frames.hpp"
#include "util/regex.hpp"

namespace cuda_debug {
namespace {

Fault::Kind kind_of_record(const std::string& text) {
  using Kind = Fault::Kind;
  static const std::vector<std::pair<Regex, Kind>> kinds = {
      {Regex("^(?:Warp|Device-side) assert"), Kind::kAssert},
      {Regex("^Program hit"), Kind::kLaunch},
      {Regex("hazard detected|Race reported"), Kind::kRace},
      {Regex("Uninitialized"), Kind::kUninitialised},
      {Regex("^Barrier error"), Kind::kBarrier},
      {Regex("(?i)is misaligned|^(?:warp )?misaligned"), Kind::kMisaligned},
      {Regex("(?i)^Invalid __|illegal address|out.of.range"), Kind::kAccess},
  };
  for (const auto& [pattern, kind] : kinds) {
    if (pattern.found_in(text)) return kind;
  }
  return Kind::kOther;
}

/// An error that the launch itself caused, and not one left over from an earlier kernel's fault.
bool is_refused_launch(const std::string& error, const std::string& call) {
  static const Regex left_over(
      "(?i)illegal|assert|misaligned|launch_?fail|invalid_?(?:pc|address)");
  return contains(call, "Launch") && !left_over.found_in(error);
}

void add_racing_access(Fault& fault, const Frame& frame, const std::optional<Index3>& thread) {
  if (fault.stack.empty()) {
    fault.stack.push_back(frame);
    fault.thread = thread;
  } else if (!fault.rival) {
    fault.rival = {frame, thread};
  }
}

void read_record_line(const std::string& line, Fault& fault) {
  static const Regex device(R"(^(?:at |Device Frame: ?)(.+))");
  static const Regex host(R"(^Host Frame: ?(.*))");
  static const Regex thread(R"(^by thread \(([\d,]+)\) in block \(([\d,]+)\))");
  static const Regex hazard(R"(^(?:Read|Write) Thread \(([\d, ]+)\) at (.+))");
  static const Regex rival(R"(^and \w+ access at (.+?)(?: \[\d+ hazards?\])?$)");
  constexpr size_t kMostDetails = 4;

  Strings found;
  if (!(found = device.groups(line)).empty()) {
    // A race's frames do not say to which of the two threads they belong.
    if (fault.kind != Fault::Kind::kRace) fault.stack.push_back(read_frame(found[1]));
  } else if (!(found = host.groups(line)).empty()) {
    fault.host_stack.push_back(read_frame(found[1]));
  } else if (starts_with(line, "in ") && !fault.host_stack.empty()) {
    fault.host_stack.back().binary = line.substr(3);
  } else if (!(found = thread.groups(line)).empty()) {
    fault.thread = read_index(found[1]);
    fault.block = read_index(found[2]);
  } else if (!(found = hazard.groups(line)).empty()) {
    add_racing_access(fault, read_frame(found[2]), read_index(found[1]));
  } else if (!(found = rival.groups(line)).empty()) {
    add_racing_access(fault, read_frame(found[1]), std::nullopt);
  } else if (starts_with(line, "and ") && !fault.details.empty()) {
    fault.details.back() += " " + line;
  } else if (!starts_with(line, "Saved host") && !starts_with(line, "Current Value") &&
             fault.details.size() < kMostDetails) {
    fault.details.push_back(line);
  }
}

}  // namespace

std::optional<Fault> read_sanitizer_record(const Strings& lines) {
  static const Regex api_error(
      R"re(^Program hit (\w+) .*?due to "(.*)" on CUDA API call to (\w+))re");
  static const Regex hazard(R"(^\w+: (.*hazard detected).* in block \(([\d, ]+)\))");
  static const Regex race(R"(Race reported between \w+ access at (.+))");

  const std::string& heading = lines.front();
  Fault fault;
  fault.kind = kind_of_record(join(lines, "\n"));
  fault.is_warning = starts_with(lower(heading), "warn");
  fault.what = heading;
  std::string call;
  if (const Strings error = api_error.groups(heading); !error.empty()) {
    call = error[3];
    if (!is_refused_launch(error[1], call)) return std::nullopt;
    fault.what = error[2] + " (" + error[1] + ")";
  } else if (fault.kind == Fault::Kind::kLaunch || starts_with(heading, "Leaked ")) {
    return std::nullopt;
  } else if (const Strings found = hazard.groups(heading); !found.empty()) {
    fault.what = found[1];
    fault.block = read_index(found[2]);
  } else if (const Strings first = race.groups(heading); !first.empty()) {
    fault.what = "Race reported";
    add_racing_access(fault, read_frame(first[1]), std::nullopt);
  }
  if (ends_with(fault.what, ".")) fault.what.pop_back();
  for (auto line = lines.begin() + 1; line != lines.end(); ++line) read_record_line(*line, fault);
  if (fault.stack.empty() && fault.host_stack.empty()) return std::nullopt;

  // The sanitizer's device stack ends inside the assert; the program's own message has the line.
  if (fault.kind == Fault::Kind::kAssert) {
    fault.stack.clear();
    fault.what.clear();
  }
  if (!fault.stack.empty() && fault.kind != Fault::Kind::kRace) {
    fault.kernel = fault.stack.back().function;
  }
  trim_host_stack(fault, call);
  if (fault.kind == Fault::Kind::kAssert) fault.is_at_host_call = false;
  return fault;
}

}  // namespace cuda_debug
