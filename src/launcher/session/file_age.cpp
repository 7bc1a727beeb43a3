#include "launcher/session/file_age.hpp"

#include <sstream>

#include "launcher/settings.hpp"
#include "util/regex.hpp"

namespace cuda_debug::launcher {
namespace {

/// Forty years earlier, so that aged files keep their order and each version of one has a time of
/// its own: `cmake --install` and `cp -u` go by those.
fs::file_time_type aged_time(const Record& record) {
  using std::chrono::hours;
  using std::chrono::system_clock;
  // A zip file, and so a wheel, cannot hold a time before 1980.
  const auto since_1980 = std::chrono::duration_cast<fs::file_time_type::duration>(
      system_clock::now() - system_clock::from_time_t(315705600));
  const fs::file_time_type earliest =
      std::chrono::round<std::chrono::seconds>(fs::file_time_type::clock::now() - since_1980);
  const fs::file_time_type made = record.stamp.time;
  fs::file_time_type time = std::max(made - hours(24 * 365 * 40), std::min(made, earliest));
  for (const fs::path& source : record.sources) {
    const auto stamp = stamp_of(source);
    if (stamp && stamp->time <= time) time = stamp->time - std::chrono::seconds(2);
  }
  return time;
}

/// For a `restat` rule, as custom commands have, Ninja believes its log and not the file. A minus
/// before the logged time does the same there, and is easily taken back.
void set_sign_in_log(const fs::path& log, const std::set<fs::path>& files, const char* sign) {
  static const Regex entry(R"(^(\d+\t\d+\t)-?(\d+\t([^\t]+)\t.*))");
  if (!is_file(log)) return;
  std::istringstream lines(read_bytes(log));
  std::string text;
  for (std::string line; std::getline(lines, line); text += line + '\n') {
    const Strings found = entry.groups(line);
    if (!found.empty() && files.count((log.parent_path() / found[3]).lexically_normal()) != 0) {
      line = found[1] + sign + found[2];
    }
  }
  write_file(log, text);
}

void change_times(const std::vector<Record>& records, const std::set<fs::path>& logs, bool to_old) {
  std::set<fs::path> changed;
  for (const Record& record : records) {
    if (state_of(record) != (to_old ? FileState::kAsMade : FileState::kAged)) continue;
    // Another user's file cannot be changed, and is not ours to rebuild.
    std::error_code failure;
    fs::last_write_time(record.output, to_old ? aged_time(record) : record.stamp.time, failure);
    if (!failure) changed.insert(record.output);
  }
  if (changed.empty()) return;
  for (const fs::path& log : logs) set_sign_in_log(log, changed, to_old ? "-" : "");
}

}  // namespace

FileState state_of(const Record& record) {
  const std::optional<FileStamp> stamp = stamp_of(record.output);
  if (!stamp) return FileState::kGone;
  if (*stamp == record.stamp) return FileState::kAsMade;
  return *stamp == FileStamp{record.stamp.size, aged_time(record)} ? FileState::kAged
                                                                   : FileState::kReplaced;
}

void age(const std::vector<Record>& records, const std::set<fs::path>& ninja_logs) {
  change_times(records, ninja_logs, true);
}

void unage(const std::vector<Record>& records, const std::set<fs::path>& ninja_logs) {
  change_times(records, ninja_logs, false);
}

}  // namespace cuda_debug::launcher
