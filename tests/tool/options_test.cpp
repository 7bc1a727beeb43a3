#include "helpers.hpp"
#include "util/shell_words.hpp"

namespace cuda_debug {
namespace {

Options parsed(const std::string& command, Dialect dialect = Dialect::kNvcc) {
  return parse_options(dialect, split_words(command, Quoting::kPosix));
}

Strings definitions(const Options& options) {
  Strings all;
  for (const auto& [name, macro] : options.macros) all.push_back(name + "=" + macro.value);
  return all;
}

TEST(Words, FollowTheShell) {
  EXPECT_THAT(split_words(R"(a\ b "c \"d\" \e" 'f\g'h "")", Quoting::kPosix),
              ElementsAre("a b", R"(c "d" \e)", R"(f\gh)", ""));
}

TEST(Words, FollowWindows) {
  EXPECT_THAT(split_words(R"(-I"C:\a b\\" C:\c\d code=\"x,y\" it's)", Quoting::kWindows),
              ElementsAre(R"(-IC:\a b\)", R"(C:\c\d)", R"(code="x,y")", "it's"));
}

TEST(NvccOptions, ReadDefinitionsInEverySpelling) {
  EXPECT_THAT(definitions(parsed("-DA -D B=2 --define-macro=C --define-macro D -Xcompiler=-DE,/DF "
                                 "--compiler-options ' -Wall -DG=7 ' '-DH(x)=x'")),
              ElementsAre("A=1", "B=2", "C=1", "D=1", "E=1", "F=1", "G=7", "H=(x)=x"));
}

TEST(NvccOptions, UndefineWorksOnlyAfterTheDefinitionAndNotThroughTheHostCompiler) {
  EXPECT_THAT(definitions(parsed("-DA -UA -UB -DB -DC -Xcompiler -UC,-DD -UD")),
              ElementsAre("B=1", "C=1"));
}

TEST(NvccOptions, CutDefinitionsAtBareCommasOnly) {
  const Options options = parsed(R"(-DTILE=4,8 '-DA=1\,2' '-DB="1,2"' -DC,D=1,E=2)");
  EXPECT_THAT(definitions(options),
              ElementsAre("8=1", "A=1,2", "B=\"1,2\"", "C=1", "D=1", "E=2", "TILE=4"));
  EXPECT_THAT(options.split_definitions, ElementsAre("TILE=4,8"));
}

TEST(NvccOptions, KnowWhichHostLevelIsInForce) {
  EXPECT_EQ(parsed("-Xcompiler -Ofast -O0").host_optimisation, "-Ofast");
  EXPECT_EQ(parsed("-O3 -Xcompiler -O0").host_optimisation, "-O3");
  EXPECT_EQ(parsed("-O3 -Xcompiler=-Ofast -O0 -Xcompiler=-O0").host_optimisation, "");
  EXPECT_EQ(parsed("-Xptxas -O3").host_optimisation, "");
  EXPECT_EQ(parsed("-Xcompiler '/EHsc /O2 /Ob0'").host_optimisation, "/O2");
  EXPECT_EQ(parsed("-Xcompiler='-Zi -Ob0 -Od'").host_optimisation, "");
}

TEST(NvccOptions, GiveOneSetOfArchitecturesForEverySpelling) {
  for (const char* command :
       {"-arch=sm_75", "--gpu-architecture sm_75", "-arch compute_75 -code=sm_75,compute_75",
        "--generate-code=arch=compute_75,code=[compute_75,sm_75]",
        "--generate-code=arch=compute_75,code=[compute_75,lto_75]",
        R"(-gencode=arch=compute_75,code=\"sm_75,compute_75\")",
        "-gencode arch=compute_75,code=sm_75 -gencode arch=compute_75,code=compute_75"}) {
    EXPECT_THAT(parsed(command).architectures, ElementsAre("compute_75", "sm_75")) << command;
  }
}

TEST(NvccOptions, TellTheDepfileFlagFromTheRuntime) {
  EXPECT_EQ(parsed("-MD -MT a.o -MF a.d").msvc_runtime, "");
  EXPECT_EQ(parsed("-MD -MT a.o -Xcompiler=-MDd").msvc_runtime, "/MDd");
  EXPECT_EQ(parsed("-MD -MT a.o", Dialect::kGnu).msvc_runtime, "");
  EXPECT_EQ(parsed("-MD /MT", Dialect::kMsvc).msvc_runtime, "/MT");
}

TEST(NvccOptions, DoNotReadAValueAsAnOption) {
  const Options options = parsed("-Xlinker -G -I -DA -Xcompiler -G -o /out -c /src/main.cu");
  EXPECT_FALSE(options.device_debug);
  EXPECT_THAT(options.macros, IsEmpty());
  EXPECT_THAT(options.host_flags_as_files, IsEmpty());
}

TEST(NvccOptions, NoteSlashFlagsUnlessTheyAreForwarded) {
  EXPECT_THAT(parsed("/utf-8 /Zc:preprocessor /main.cu").host_flags_as_files,
              ElementsAre("/utf-8", "/Zc:preprocessor"));
  EXPECT_EQ(parsed("-forward-slash-prefix-opts /MT").msvc_runtime, "/MT");
}

TEST(HostOptions, ReadThePreprocessorsOwnOptions) {
  EXPECT_THAT(definitions(parsed("-Wp,-DA,-DB=2 -Xpreprocessor -DC -D D -UD", Dialect::kGnu)),
              ElementsAre("A=1", "B=2", "C=1"));
  EXPECT_THAT(definitions(parsed("/DA /D B#2 /UA /Data/main.cpp", Dialect::kMsvc)),
              ElementsAre("B=2"));
}

TEST(ClangCudaOptions, HaveDeviceInformationOnlyWhereClangWritesIt) {
  const auto debugs = [](const char* command) {
    return parsed(command, Dialect::kClangCuda).device_debug;
  };
  EXPECT_TRUE(debugs("-g"));
  EXPECT_TRUE(debugs("-O2 -g --cuda-noopt-device-debug"));
  EXPECT_FALSE(debugs("-O2 -g"));
  EXPECT_FALSE(debugs("-g -Xarch_device -O3"));
  EXPECT_FALSE(debugs("--cuda-noopt-device-debug"));
  EXPECT_EQ(parsed("-g -Xarch_device -O3", Dialect::kClangCuda).host_optimisation, "");
}

}  // namespace
}  // namespace cuda_debug
