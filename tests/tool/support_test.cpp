#include <csignal>

#include "helpers.hpp"
#include "util/encoding.hpp"
#include "util/interrupt.hpp"
#include "util/regex.hpp"

namespace cuda_debug {
namespace {

ProcessSpec shell_script(const std::string& script) { return {"sh", {"-c", script}}; }

/// Waits a little, since a signal takes effect only when its process next runs.
bool has_gone(const std::string& process_id) {
  const std::string script =
      "for i in $(seq 100); do grep -qs '^State:.[^Z]' /proc/$0/status || exit 0; sleep .1; done; "
      "exit 1";
  return run_process("sh", {"-c", script, std::string(trim(process_id))}).succeeded();
}

class Processes : public testing::Test {
  void SetUp() override { SKIP_ON_WINDOWS(); }
};

TEST_F(Processes, GetTheirArgumentsVariablesAndFolder) {
  const Folder work;
  ProcessSpec spec("sh", {"-c", R"(echo "$0 $A $PWD"; echo oh >/dev/stderr; exit 3)", "a 'b' $c"});
  spec.variables["A"] = "x=y";
  spec.folder = work.path();
  spec.output = ProcessSpec::Output::kApart;
  const ProcessResult result = run_process(spec);
  EXPECT_EQ(result.output, "a 'b' $c x=y " + work.path().string() + "\n");
  EXPECT_EQ(result.errors, "oh\n");
  EXPECT_EQ(result.status, 3);
  EXPECT_EQ(run_process(shell_script("kill -TERM $$")).signal, SIGTERM);
  EXPECT_THAT(refusal([&] { run_process(work / "absent", {}); }), HasSubstr("cannot run"));
}

TEST_F(Processes, HoldADialogueOfAnySize) {
  ProcessSpec spec("cat", {});
  spec.input = ProcessSpec::Input::kWritten;
  Process cat(spec);
  cat.write("one> two");
  EXPECT_EQ(cat.read_until("> "), "one> ");
  cat.write(std::string(1000000, 'x'));
  EXPECT_EQ(cat.wait().output.size(), 1000003U);
  EXPECT_EQ(cat.read_until("> "), std::nullopt);
  cat.write("too late");
}

TEST_F(Processes, RunSideBySideAndStream) {
  const Folder work;
  ProcessSpec waiting("sh",
                      {"-c", R"(echo up; until [ -e "$0" ]; do sleep .05; done)", work / "go"});
  std::string heard;
  waiting.on_output = [&](std::string_view piece) { heard += piece; };
  Process slow(waiting);
  Process quick(shell_script("true"));
  EXPECT_EQ(wait_for_any({&slow, &quick}), &quick);
  while (heard.empty()) ASSERT_EQ(wait_for_any({&slow}, std::chrono::milliseconds(10)), nullptr);
  work.write("go", "");
  EXPECT_EQ(slow.wait().output, "");
  EXPECT_EQ(heard, "up\n");
}

TEST_F(Processes, EndWithAllTheyStartedAtTheLimit) {
  ProcessSpec spec = shell_script("sleep 600 & echo $!; wait");
  spec.limit = std::chrono::seconds(2);
  const ProcessResult result = run_process(spec);
  EXPECT_TRUE(result.timed_out);
  EXPECT_TRUE(has_gone(result.output));
}

TEST_F(Processes, DoNotWaitForAServerThatTheyLeave) {
  const ProcessResult result = run_process(shell_script("sleep 600 & echo $!"));
  EXPECT_TRUE(result.succeeded());
  EXPECT_TRUE(run_process(shell_script("kill " + result.output)).succeeded());
}

TEST_F(Processes, GetASignalPassedOnAndLeaveNoOrphan) {
  const InterruptGuard guard;
  Process child(shell_script(
      "trap 'echo tidied; exit' TERM; (trap '' TERM; sleep 600 & echo $!); sleep 600 & wait"));
  const std::string orphan = child.read_until("\n").value();
  std::raise(SIGTERM);
  EXPECT_THROW(child.wait(), Interrupted);
  EXPECT_THAT(child.wait().output, HasSubstr("tidied"));
  EXPECT_TRUE(has_gone(orphan));
}

TEST(Encoding, ReplacesOnlyWhatIsBroken) {
  EXPECT_EQ(valid_utf8("\xC3\xA9 \xE9 \xE2\x82"), "\xC3\xA9 \xEF\xBF\xBD \xEF\xBF\xBD");
  const Folder work;
  const std::string pair_then_halves("\xFF\xFE\x3D\xD8\x00\xDE\x00\xDE!\0\x3D\xD8", 12);
  EXPECT_EQ(read_text(work.write("log", pair_then_halves)),
            "\xF0\x9F\x98\x80\xEF\xBF\xBD!\xEF\xBF\xBD");
}

TEST(Regex, GivesGroupsOfAnyBytes) {
  EXPECT_THAT(Regex(R"((?<=\xE9)(x)?(\d+))")
                  .groups("1 \xE9"
                          "23"),
              ElementsAre("23", "", "23"));
  EXPECT_THAT(refusal([] { Regex("("); }), HasSubstr("is not valid"));
}

TEST(Regex, MatchesALongTextThatExhaustsTheStackOfItsMachineCode) {
  EXPECT_TRUE(Regex("^(a|b)*c").found_in(std::string(60000, 'a') + "c"));
}

TEST(Program, NeedsOnlyTheSystemsLibraries) {
  SKIP_WITHOUT("ldd");
  const std::string system =
      "linux-vdso|ld-linux|lib(c|m|dl|rt|pthread|gcc_s|stdc\\+\\+|asan|ubsan)\\.";
  const bool released = is_one_of(TOOL_CONFIGURATION, {"Release", "RelWithDebInfo", "MinSizeRel"});
  // ldd would list the library that shares compiler detection between the tests.
  const Strings libraries =
      split(run_process("env", {"-u", "LD_PRELOAD", "ldd", TOOL_PROGRAM}).output, '\n');
  EXPECT_THAT(libraries, Contains(HasSubstr("libc.so")));
  for (const std::string& library : libraries) {
    EXPECT_TRUE(Regex(system + (released ? "" : "|libfmt")).found_in(library)) << library;
  }
}

}  // namespace
}  // namespace cuda_debug
