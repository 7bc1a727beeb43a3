#include "audit/cmake/module_findings.hpp"
#include "helpers.hpp"
#include "util/shell_words.hpp"

namespace cuda_debug {
namespace {

/// A model made by hand, so that the rules are tested with no reader.
class Model {
 public:
  Model& add(const std::string& configuration, const std::string& flags,
             const std::string& source = "a.cu", const std::string& target = "app",
             const std::string& compiler = "") {
    const Language language = language_of_file(source).value();
    Options options = parse_options(language == Language::kCuda ? Dialect::kNvcc : Dialect::kMsvc,
                                    split_words(flags, Quoting::kPosix));
    if (!compiler.empty()) options.host_compiler = compiler;
    options.toolkit = toolkit;
    build.compiles.push_back({build.add({configuration, "", "", ""}), target, source, language,
                              std::make_shared<const Options>(options)});
    return *this;
  }

  Report report(const Strings& allowed = {}) const { return audit(build, {allowed}); }

  Build build;
  std::string toolkit;
};

Report compare(const std::string& debug, const std::string& release) {
  return Model().add("Debug", debug).add("Release", release).report();
}

TEST(Rules, PassACorrectBuild) {
  EXPECT_THAT(
      compare("-G -g -D_DEBUG -DDEBUG -D_GLIBCXX_ASSERTIONS -DGPU -arch=sm_75 -Xcompiler=-MDd",
              "-O3 -DNDEBUG -DGPU=1 -arch=sm_75 -lineinfo -dlto -Xcompiler=-MD,-Ofast")
          .findings,
      IsEmpty());
}

TEST(Rules, NameEachFault) {
  const std::vector<std::array<const char*, 3>> rows = {
      {"-G -DA", "", "macro-differs"},
      {"-G -DA=1", "-DA=2", "macro-differs"},
      {"-G -DA -UA", "-DA", "macro-differs"},
      {"-G -arch=sm_75", "-arch=sm_86", "architectures-differ"},
      {"-G -arch=sm_75", "-gencode arch=compute_75,code=sm_75", "architectures-differ"},
      {"-G", "--use_fast_math", "fast-math-differs"},
      {"-G", "-ftz=true", "fast-math-differs"},
      {"-G", "-Xcompiler /fp:fast", "fast-math-differs"},
      {"-G -std=c++14", "-std=c++17", "standard-differs"},
      {"-G -ccbin g++-11", "-ccbin g++-12", "host-compiler-differs"},
      {"-G", "--expt-relaxed-constexpr", "cuda-language-options-differ"},
      {"-g", "", "debug-without-device-info"},
      {"-G -Xcompiler=-g0", "", "debug-without-host-info"},
      {"-G -Xcompiler -Ofast -O0", "", "debug-host-optimised"},
      {"-G", "-G", "release-with-device-debug"},
      {"-G -lineinfo", "", "device-debug-conflict"},
      {"-G -dlto", "", "device-debug-conflict"},
      {"-G -Xptxas -O3", "", "device-debug-conflict"},
      {"-G -dopt=on", "", "device-debug-conflict"},
      {"-G -D_CRTDBG_MAP_ALLOC", "", "crtdbg-map-alloc"},
      {"-G -D_CRTDBG_MAP_ALLOC -Xcompiler -U_CRTDBG_MAP_ALLOC", "", "crtdbg-map-alloc"},
      {"-G -DT=4,8", "-DT=4,8", "comma-in-definition"},
      {"-G /utf-8", "/utf-8", "host-flag-reaches-nvcc"}};
  for (const auto& [debug, release, rule] : rows) {
    const Report report = compare(debug, release);
    ASSERT_THAT(rules_of(report), ElementsAre(rule)) << debug << " | " << release;
    EXPECT_NE(report.findings[0].fix, "");
  }
}

TEST(Rules, ReportExactlyWhatThePolicyChanges) {
  const Json examples =
      read_json(in_repository("tests/examples/debug_options.json")).at("examples");
  ASSERT_FALSE(examples.empty());
  for (const Json& example : examples) {
    const auto is_reported = [&](const char* side) {
      std::string flags = "-G";
      for (const Json& word : example.at(side)) flags += " " + shell_word(word.get<std::string>());
      return !Model().add("Debug", flags).report().findings.empty();
    };
    EXPECT_EQ(is_reported("given"), example.at("given") != example.at("debug")) << example;
    EXPECT_FALSE(is_reported("debug")) << example;
  }
}

TEST(Rules, SuggestArchitecturesThatKeepWhatWasMeant) {
  const std::vector<std::array<const char*, 3>> rows = {
      {"13.0", "-arch=sm_70 -gencode=arch=compute_86,code=sm_86", "\"86-real\""},
      {"13.0", "-arch=sm_52", "\"75\""},
      {"12.4", "-arch=sm_20", "\"50\""},
      {"12.4", "-arch=sm_120 -gencode=arch=compute_75,code=sm_75", "\"75-real;90-virtual\""}};
  for (const auto& [toolkit, flags, list] : rows) {
    Model model;
    model.toolkit = toolkit;
    const Report report = model.add("Release", flags).report();
    ASSERT_THAT(rules_of(report), ElementsAre("architecture-unsupported")) << flags;
    EXPECT_THAT(report.findings[0].fix, HasSubstr(list));
  }
}

TEST(Rules, TakeAnArchitectureThatIsNewerThanTheTable) {
  Model model;
  model.toolkit = "19.0";
  EXPECT_THAT(model.add("Release", "-arch=sm_200").report().findings, IsEmpty());
}

TEST(Rules, AddWhatOnlyTheModuleKnowsOnce) {
  const Folder folder;
  folder.write("cuda-debug-findings.json", R"json({"version": 1, "findings": [
    {"severity": "warning", "id": "definition-drift", "message": "GPU differs.", "fix": "Define it."},
    {"severity": "warning", "id": "openmp-skips-cuda",
     "message": "a.cu uses OpenMP, and only C++ files have the flag.", "fix": "Add it."},
    {"severity": "fixed", "id": "", "message": "Debug drops -O3 (in app)", "fix": ""},
    {"severity": "fixed", "id": "no-device-link", "message": "turned on the device link (in app)"}
  ]})json");
  Model model;
  model.add("Debug", "-G -DGPU").add("Release", "");
  const auto findings = read_module_findings(folder.path(), "project").value();
  for (int side = 0; side < 2; ++side) {
    auto& all = model.build.module_findings;
    all.insert(all.end(), findings.begin(), findings.end());
  }
  const Report report = model.report();
  ASSERT_THAT(rules_of(report),
              ElementsAre("macro-differs", "openmp-skips-cuda", "no-device-link"));
  EXPECT_EQ(report.findings[1].message, "a.cu uses OpenMP, and only C++ files have the flag.");
  EXPECT_EQ(report.findings[1].fix, "Add it.");
  EXPECT_THAT(report.findings[2].message, HasSubstr("turned on the device link (in app)"));
  EXPECT_THAT(rules_of(model.report({"GPU"})), Not(Contains("macro-differs")));
}

TEST(Rules, LeaveAloneWhatTheModuleWasAskedFor) {
  EXPECT_THAT(compare("-lineinfo -DCUDA_DEBUG_DEVICE_INFO_LINES", "").findings, IsEmpty());
  EXPECT_THAT(compare("-DCUDA_DEBUG_DEVICE_INFO_NONE", "").findings, IsEmpty());
  EXPECT_THAT(compare("-G -arch=sm_90 -DCUDA_DEBUG_NATIVE_ONLY", "-arch=all-major").findings,
              IsEmpty());
}

TEST(Rules, LeaveAloneAMacroThatOnlyNamesTheConfiguration) {
  EXPECT_THAT(compare(R"(-G '-DTYPE="Debug"' -DOUT=/debugger/debug)",
                      R"('-DTYPE="Release"' -DOUT=/debugger/release)")
                  .findings,
              IsEmpty());
  EXPECT_THAT(macros_of(compare("-G -DLOG=LEVEL_DEBUG", "-DLOG=LEVEL_RELEASE")),
              ElementsAre("LOG"));
}

TEST(Rules, TakeTwoSpellingsOfOneSettingAsEqual) {
  EXPECT_THAT(compare("-G -DLOG=debug", "-DLOG=release").findings, IsEmpty());
  EXPECT_THAT(Model()
                  .add("Debug", "-std=c++1z", "a.cpp")
                  .add("Release", "-std=c++17", "a.cpp")
                  .report()
                  .findings,
              IsEmpty());
  EXPECT_THAT(Model()
                  .add("Release", "-D_GLIBCXX_USE_CXX11_ABI=1", "a.cpp")
                  .add("Release", "")
                  .report()
                  .findings,
              IsEmpty());
}

TEST(Rules, AllowMacrosByNameAndByPrefix) {
  Model model;
  model.add("Debug", "-G -DA -DAB -DLOG_X").add("Release", "");
  EXPECT_THAT(macros_of(model.report({"A", "LOG_*"})), ElementsAre("AB"));
}

TEST(Rules, MakeOneFindingOfOneCause) {
  Model model;
  for (const char* target : {"one", "two"}) {
    for (const char* source : {"a.cu", "b.cu", "c.cpp"}) {
      model.add("Debug", "-G", source, target).add("Release", "-DOPENCV", source, target);
      model.add("MinSizeRel", "-DOPENCV", source, target);
    }
  }
  const Report report = model.report();
  ASSERT_EQ(report.findings.size(), 1U);
  EXPECT_EQ(report.findings[0].message,
            "OPENCV is not defined in Debug; defined in Release, MinSizeRel.");
  EXPECT_THAT(report.findings[0].targets, ElementsAre("one", "two"));
  EXPECT_THAT(report.findings[0].files, ElementsAre("a.cu", "b.cu", "c.cpp"));
}

TEST(Rules, CompareFeatureAndAbiMacrosBetweenLanguages) {
  const Report report =
      Model()
          .add("Release", "-DGPU -D_GLIBCXX_DEBUG -D_GLIBCXX_USE_CXX11_ABI=0 -DOWN", "a.cpp")
          .add("Release", "-DGPU -DCUDNN -D_GLIBCXX_USE_CXX11_ABI=0")
          .add("Release", "-DGPU", "a.c")
          .add("Release", "-DOPENCV", "b.cpp", "other")
          .report();
  EXPECT_THAT(macros_of(report, "macro-differs-between-languages"),
              ElementsAre("CUDNN", "_GLIBCXX_DEBUG"));
}

TEST(Rules, CompareTheHostCompilerBetweenLanguages) {
  const auto with = [](const char* cxx, const char* cuda) {
    return rules_of(Model()
                        .add("Release", "", "a.cpp", "app", cxx)
                        .add("Release", "", "a.cu", "app", cuda)
                        .report());
  };
  EXPECT_THAT(with("/bin/g++-14", "/bin/g++-12"),
              ElementsAre("host-compiler-differs-between-languages"));
  EXPECT_THAT(with("/bin/g++-12", "/bin/gcc-12"), IsEmpty());
  EXPECT_THAT(with("/bin/mpicxx", "/bin/g++-12"), IsEmpty());
}

TEST(Rules, FindMixedRuntimesInATarget) {
  EXPECT_THAT(
      rules_of(Model().add("Debug", "/MDd", "a.cpp").add("Debug", "-G -Xcompiler=-MD").report()),
      ElementsAre("msvc-runtime-mixed"));
  EXPECT_THAT(
      rules_of(
          Model().add("Release", "/MD", "a.cpp").add("Release", "/MD /D_DEBUG", "b.cpp").report()),
      ElementsAre("msvc-runtime-mixed"));
}

TEST(Rules, FindMixedRuntimesOnlyInTargetsThatAreLinkedTogether) {
  Model model;
  model.add("Release", "/MD", "a.cpp", "app").add("Release", "/MT", "b.cpp", "lib");
  EXPECT_EQ(model.report().findings.at(0).severity, Severity::kWarning);
  model.build.targets = {{{0, "app"}, {}}, {{0, "lib"}, {}}};
  EXPECT_THAT(model.report().findings, IsEmpty());
  model.build.targets[{0, "app"}].linked = {{0, "lib"}};
  EXPECT_EQ(model.report().findings.at(0).severity, Severity::kError);
}

TEST(Rules, SayWhatWasNotJudged) {
  EXPECT_THAT(Model().add("Debug", "-O2", "a.c").report().notes,
              Contains(HasSubstr("such as a.c with -O2")));
  EXPECT_THAT(Model().add("Profile", "").report().notes,
              ElementsAre(HasSubstr("Only one configuration"), HasSubstr("Profile is neither")));
  EXPECT_THAT(
      Model().add("debug", "", "a.c").add("RELEASE", "", "b.c").report().notes,
      ElementsAre(HasSubstr("no file in common"), HasSubstr("No file is compiled as CUDA")));
}

}  // namespace
}  // namespace cuda_debug
