#include <fmt/format.h>

#include "debug/commands.hpp"
#include "debug/focus_tree.hpp"
#include "project/focus/resolve.hpp"
#include "util/error.hpp"
#include "util/interrupt.hpp"

namespace cuda_debug {
namespace {

/// The sources that now have -G. An Error if the project has overruled the focus.
Strings apply_focus(const FocusTree& tree, const Strings& entries,
                    const std::set<std::string>& sources) {
  tree.try_focus(entries);
  const std::set<std::string> with_debug = tree.sources_with_device_debug();
  const auto is_left_out = [&](const std::string& entry) {
    return with_debug.empty() || (sources.count(entry) != 0 && with_debug.count(entry) == 0);
  };
  if (std::any_of(entries.begin(), entries.end(), is_left_out)) {
    throw Error(
        "that focus did not give -G to its files, so the earlier one is back. Check that {} is a "
        "Debug "
        "build, that the project does not set CudaDebug_FOCUS itself, and CudaDebug_EXCLUDE.",
        tree.folder().string());
  }
  return {with_debug.begin(), with_debug.end()};
}

}  // namespace

Report run_focus(const std::string& build_folder, const Strings& names, const Progress& progress) {
  const InterruptGuard guard;
  const FocusTree tree(build_folder);
  const std::vector<FocusUnit> units = tree.units();
  const FocusChoice choice = resolve_focus(names, units, tree.source_folder());
  std::set<std::string> sources;
  for (const FocusUnit& unit : units) sources.insert(unit.source.generic_string());

  progress(fmt::format("Configuring {}...", build_folder));
  Report report;
  try {
    report.focus = {choice.entries, apply_focus(tree, choice.entries, sources)};
  } catch (...) {
    tree.restore_focus();
    throw;
  }
  tree.keep_focus();
  report.notes = choice.reasons;
  report.summary = fmt::format("-G is now on {} of {}. Next: {}", report.focus->files.size(),
                               count_of(sources.size(), "CUDA file"), tree.build_command());
  return report;
}

}  // namespace cuda_debug
