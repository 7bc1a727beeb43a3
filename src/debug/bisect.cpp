#include <fmt/format.h>

#include "debug/bisect_search.hpp"
#include "debug/commands.hpp"
#include "debug/focus_tree.hpp"
#include "util/error.hpp"
#include "util/interrupt.hpp"
#include "util/process.hpp"
#include "util/regex.hpp"

namespace cuda_debug {
namespace {

/// Ends the search: one build both passed and failed.
struct FlakyTest {
  Finding finding;
};

class Bisection {
 public:
  Bisection(const FocusTree& tree, const Strings& test, int repeats, const Progress& progress)
      : tree_(tree), test_(test), repeats_(repeats), progress_(progress) {}

  Report carry_out() {
    tree_.try_focus({});
    Suspects suspects = tree_.sources_with_device_debug();
    tree_.try_focus({"NONE"});
    for (const std::string& fixed : tree_.sources_with_device_debug()) suspects.erase(fixed);
    if (suspects.empty()) {
      throw Error(
          "the focus changes no file's -G in {}. Check that it is a Debug build, and that the "
          "project does not set CudaDebug_FOCUS itself.",
          tree_.folder().string());
    }
    total_ = suspects.size();
    const bool passes_without = passes({});
    const bool passes_with = passes(suspects);
    Report report;
    if (passes_with && passes_without) {
      report.summary =
          "The test passes with -G and without it. If it fails in Release, look at host "
          "code and macros: `cuda-debug audit` compares those.";
      return report;
    }
    if (passes_with == passes_without) {
      throw Error(
          "the test fails with -G and without it, so -G is not the cause. It printed:\n\n{}",
          shorten(trim(last_failure_), 4000));
    }
    const auto flips = [&](const Suspects& files) { return passes(files) == passes_with; };
    for (const Suspects& group : find_culprits(suspects, flips)) {
      report.findings.push_back(describe(group, passes_with));
    }
    report.summary = fmt::format("Searched {} in {}.", count_of(total_, "file"),
                                 count_of(known_.size(), "build"));
    return report;
  }

 private:
  bool passes(const Suspects& files) {
    if (const auto known = known_.find(files); known != known_.end()) return known->second;
    const std::string state = fmt::format("-G on {} of {}", files.size(), count_of(total_, "file"));
    progress_(fmt::format("Build {}: {}...", known_.size() + 1, state));
    tree_.try_focus(files.empty() ? Strings{"NONE"} : Strings(files.begin(), files.end()));
    tree_.build();
    int passed = 0;
    for (int run = 1; run <= repeats_; ++run) {
      const ProcessResult result = run_process(test_.front(), {test_.begin() + 1, test_.end()});
      if (result.succeeded()) ++passed;
      if (!result.succeeded()) last_failure_ = result.output;
      if (passed != 0 && passed != run) throw FlakyTest{describe_flaky(state, passed, run)};
    }
    progress_(passed != 0 ? "  passes" : "  fails");
    return known_[files] = passed != 0;
  }

  Finding describe(const Suspects& group, bool passes_with) const {
    Finding finding;
    finding.rule = "device-debug-flips-test";
    finding.files = {group.begin(), group.end()};
    finding.configurations = {"Debug"};
    Strings names;
    for (const std::string& file : group) names.push_back(file_name(file));
    finding.message =
        fmt::format("The test {} without -G, and {} once {} it.", passes_with ? "fails" : "passes",
                    passes_with ? "passes" : "fails",
                    join(names, " and ") + (names.size() == 1 ? " has" : " together have"));
    finding.evidence = finding.files;
    finding.fix =
        "If only the last bits differ, compile with -fmad=false. Otherwise look there for a "
        "race or an uninitialised read: cuda-debug run --check all -- <program>";
    finding.module_fix = "-DCudaDebug_MATCH_NUMERICS=ON makes the arithmetic the same.";
    return finding;
  }

  static Finding describe_flaky(const std::string& state, int passed, int runs) {
    Finding finding;
    finding.rule = "flaky-test";
    finding.message = fmt::format(
        "The test passed {} of {} runs of one build, with {}, so no file can be blamed.", passed,
        runs, state);
    finding.fix =
        "Look for a race, an uninitialised read or a sum made with atomics: cuda-debug run "
        "--check all -- <program>";
    return finding;
  }

  const FocusTree& tree_;
  const Strings& test_;
  int repeats_;
  const Progress& progress_;
  size_t total_ = 0;
  std::map<Suspects, bool> known_;
  std::string last_failure_;
};

}  // namespace

Report run_bisect(const std::string& build_folder, const Strings& test, const std::string& repeats,
                  const Progress& progress) {
  if (test.empty())
    throw Error("name the test after --, as in `cuda-debug bisect build -- ./build/test`");
  if (!Regex("^[1-9]\\d{0,3}$").found_in(repeats)) {
    throw Error("--repeat {} is no number from 1 to 9999", repeats);
  }
  const InterruptGuard guard;
  const FocusTree tree(build_folder);
  Report report;
  std::exception_ptr failure;
  try {
    report = Bisection(tree, test, std::stoi(repeats), progress).carry_out();
  } catch (const FlakyTest& flaky) {
    report.findings.push_back(flaky.finding);
  } catch (...) {
    failure = std::current_exception();
  }
  progress("Restoring the build...");
  try {
    tree.restore_focus();
    tree.build();
  } catch (const Error& error) {
    if (!failure) throw;
    progress(std::string("The build is not restored: ") + shorten(error.what(), 300));
  }
  if (failure) std::rethrow_exception(failure);
  return report;
}

}  // namespace cuda_debug
