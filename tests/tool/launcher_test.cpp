// The launcher's policy, which needs no compiler. tests/launcher runs the programs.
#include "helpers.hpp"
#include "launcher/register_cap.hpp"
#include "nvcc/architecture_list.hpp"
#include "nvcc/debug_flags.hpp"

namespace cuda_debug::launcher {
namespace {

Strings all_words(const Strings& given, const Choice& choice = {}) {
  return apply_debug_flags(given, choice).words();
}

Strings codes_for(const std::string& list) {
  Strings codes;
  for (const std::string& flag :
       architecture_flags(list, {"75", "80", "86", "89", "90", "90a", "100", "100f"})) {
    codes.push_back(flag.substr(flag.find('[')));
  }
  return codes;
}

TEST(LauncherPolicy, GivesTheSharedExamples) {
  const Json examples =
      read_json(in_repository("tests/examples/debug_options.json")).at("examples");
  ASSERT_FALSE(examples.empty());
  for (const Json& example : examples) {
    EXPECT_EQ(apply_debug_flags(example.at("given").get<Strings>(), {}).kept,
              example.at("debug").get<Strings>())
        << example.dump();
  }
}

TEST(LauncherPolicy, ChangesNothingTheSecondTime) {
  const Json examples =
      read_json(in_repository("tests/examples/debug_options.json")).at("examples");
  for (const Json& example : examples) {
    for (const Choice& choice :
         {Choice{}, Choice{"lines", {"-gencode=arch=compute_75,code=sm_75"}}}) {
      const Strings once = all_words(example.at("given").get<Strings>(), choice);
      EXPECT_EQ(all_words(once, choice), once) << example.dump();
    }
  }
}

TEST(LauncherPolicy, SeesThroughTheQuotesOfFindCudaAndPyTorch) {
  EXPECT_THAT(
      apply_debug_flags({"-Xcompiler", R"(,"-O3","-DNDEBUG")", "--compiler-options", "'-O2'"}, {})
          .kept,
      ElementsAre("-Xcompiler", R"(,"-DNDEBUG")"));
}

TEST(LauncherPolicy, TakesDeviceDebugFromAFileOutsideTheFocus) {
  const Strings words = all_words({"--device-debug", "-c", "k.cu"}, {"lines", {}});
  EXPECT_THAT(words, Contains("-lineinfo"));
  EXPECT_THAT(words, Not(Contains("--device-debug")));
  EXPECT_THAT(words, Not(Contains("-G")));
}

TEST(LauncherPolicy, ReplacesEverySpellingOfTheArchitectures) {
  const Rewrite rewrite =
      apply_debug_flags({"-arch", "compute_80", "--gpu-code=sm_80", "--generate-code",
                         "arch=compute_86,code=sm_86", "k.cu"},
                        {"full", {"-gencode=arch=compute_75,code=sm_75"}});
  EXPECT_THAT(rewrite.kept, ElementsAre("k.cu"));
  EXPECT_THAT(rewrite.added, Contains("-gencode=arch=compute_75,code=sm_75"));
}

TEST(LauncherPolicy, LooksIntoOptionFilesAsTheyAreSaved) {
  const Folder folder;
  const std::string harmless = folder.write("includes.rsp", "-I\"a b\"\n");
  EXPECT_THAT(apply_debug_flags({"-optf", harmless}, {}).kept, ElementsAre("-optf", harmless));
  for (const char* text : {"-I\"a b\" -O3\n-DX", "\xEF\xBB\xBF-I\"a b\" -O3\r\n-DX\r\n"}) {
    EXPECT_THAT(apply_debug_flags({"--options-file", folder.write("flags.rsp", text)}, {}).kept,
                ElementsAre("-Ia b", "-DX"));
  }
}

TEST(LauncherPolicy, ReadsOnlyANumberAsTheValueOfThreads) {
  EXPECT_EQ(split_arguments({"-t4"}).front().text(), "-t=4");
  EXPECT_EQ(split_arguments({"-trigraphs"}).front().text(), "-trigraphs");
}

TEST(LauncherPolicy, CapsRegistersWithinTheTightestLaunchBounds) {
  EXPECT_EQ(registers_within_bounds("__launch_bounds__(1024, 1) __launch_bounds__(512)"), 64);
  EXPECT_EQ(registers_within_bounds("__launch_bounds__(THREADS, BLOCKS)"), 32);
  EXPECT_EQ(registers_within_bounds("__maxnreg__(40)"), 40);
  EXPECT_EQ(registers_within_bounds("__launch_bounds__(128)"), 0);
  EXPECT_EQ(registers_within_bounds("#define __launch_bounds__(...)"), 0);
  EXPECT_THAT(apply_debug_flags({"-maxrregcount=96"}, {}, 64).words(),
              Not(Contains("-maxrregcount=64")));
}

TEST(LauncherArchitectures, RefusesWhatCannotBeBuilt) {
  EXPECT_THAT(refusal([] { codes_for("52"); }), HasSubstr("this nvcc builds 75, 80"));
  EXPECT_THAT(refusal([] { codes_for("30..70"); }), HasSubstr("is empty"));
  EXPECT_THAT(refusal([] { codes_for("fast"); }), HasSubstr("is not an architecture"));
}

}  // namespace
}  // namespace cuda_debug::launcher
