#include "helpers.hpp"
#include "project/header.hpp"

namespace cuda_debug {
namespace {

std::string database(const std::string& folder, const Strings& commands,
                     const std::string& file = "/src/a.cu") {
  Json entries = Json::array();
  for (const std::string& command : commands) {
    entries.push_back({{"directory", folder}, {"command", command}, {"file", file}});
  }
  return entries.dump();
}

TEST(CompileCommands, FollowResponseFilesAndLaunchers) {
  const Folder work;
  work.write("debug/flags.rsp", "-G\r\n--options-file inner.rsp");
  work.write("debug/inner.rsp", as_utf16("\"-DINNER=a b\""));
  work.write("debug/compile_commands.json",
             database(work / "debug", {"ccache /cuda/bin/nvcc @flags.rsp -c /src/a.cu"}));
  work.write(
      "release/compile_commands.json",
      R"([{"directory": "/elsewhere", "file": "../src/a.cu", "arguments": ["nvcc", "-O3"]}])");
  const Report report = audit_paths({work / "debug", work / "release/compile_commands.json"});
  ASSERT_THAT(rules_of(report), ElementsAre("macro-differs"));
  EXPECT_EQ(report.findings[0].message,
            "INNER is defined as a b in Debug; not defined in Release.");
}

TEST(CompileCommands, NameAMissingResponseFileAndRefuseAnEndlessOne) {
  const Folder work;
  const std::string file = work.write("release.json", database(work / "", {"nvcc @flags.rsp"}));
  EXPECT_THAT(audit_paths({file}).notes, Contains(HasSubstr("flags.rsp was not found")));
  work.write("flags.rsp", "@flags.rsp @flags.rsp");
  EXPECT_THAT(refusal([&] { audit_paths({file}); }), HasSubstr("name itself"));
}

TEST(CompileCommands, FindAForcedIncludeOnTheIncludePathOrSaySo) {
  const Folder work;
  const std::string release = work.write("release.json", database(work / "", {"nvcc"}));
  const auto with = [&](const std::string& flags) {
    const std::string command = "nvcc -G -include d.h " + flags;
    return audit_paths({work.write("debug.json", database(work / "", {command})), release});
  };
  work.write("inc/d.h", "#define TRACE\n");
  for (const char* flags : {"-Iinc", "-I other,inc", "-isystem=inc", "--include-path inc"}) {
    EXPECT_THAT(macros_of(with(flags)), ElementsAre("TRACE")) << flags;
  }
  EXPECT_THAT(with("").notes, Contains(HasSubstr("forced include d.h")));
}

TEST(CompileCommands, CompareTheToolkit) {
  const Folder work;
  const auto with = [&](const std::string& nvcc) {
    return rules_of(audit_paths({work.write("debug.json", database("/a", {"/cuda-12/nvcc -G"})),
                                 work.write("release.json", database("/b", {nvcc}))}));
  };
  EXPECT_THAT(with("/cuda-13/nvcc"), ElementsAre("toolkit-differs"));
  EXPECT_THAT(with("/cuda-12/nvcc"), IsEmpty());
  EXPECT_THAT(with("nvcc"), IsEmpty());
}

TEST(CompileCommands, SplitAMultiConfigurationFile) {
  const Folder work;
  const Report report = audit_paths({work.write(
      "compile_commands.json",
      database(
          "/b",
          {R"(nvcc -DCMAKE_INTDIR=\"Debug\" -G -o CMakeFiles/app.dir/Debug/a.cu.o)",
           R"(nvcc -DCMAKE_INTDIR=\"Release\" -DGPU -o CMakeFiles/app.dir/Release/a.cu.o)"}))});
  ASSERT_THAT(macros_of(report), ElementsAre("GPU"));
  EXPECT_THAT(report.findings[0].targets, ElementsAre("app"));
}

TEST(CompileCommands, SayWhenTheConfigurationComesFromTheFlags) {
  const Folder work;
  const Report report =
      audit_paths({work.write("a.json", database("/a", {"nvcc -g -DDATA=/a/x"})),
                   work.write("b.json", database("/b", {"nvcc -O3 -DNDEBUG -DDATA=/b/x"}))});
  EXPECT_THAT(rules_of(report), ElementsAre("debug-without-device-info"));
  EXPECT_THAT(report.notes,
              ElementsAre(HasSubstr("taken as Debug"), HasSubstr("taken as Release")));
}

TEST(CompileCommands, ReadWindowsCommands) {
  const Folder work;
  const Json entries = {
      {{"directory", "C:/b"},
       {"file", "C:\\s\\a.cpp"},
       {"command", R"("C:\Program Files\VC\CL.EXE" /nologo -MDd /FoCMakeFiles\app.dir\a.cpp.obj)"}},
      {{"directory", "C:/b"},
       {"file", "C:\\s\\a.cu"},
       {"command",
        R"(C:\cuda\nvcc.exe -G -Xcompiler="/EHsc -MD" -MD -o CMakeFiles\app.dir\a.cu.obj)"}}};
  const Report report = audit_paths({work.write("debug.json", "\xEF\xBB\xBF" + entries.dump())});
  ASSERT_THAT(rules_of(report), ElementsAre("msvc-runtime-mixed"));
  EXPECT_THAT(report.findings[0].message, HasSubstr("/MD in app (CUDA); /MDd in app (C++)"));
}

TEST(CompileCommands, AcceptClangAsTheCudaCompilerBesideGcc) {
  const Folder work;
  const Json entries = {{{"file", "/a.cpp"}, {"command", "/gcc/g++ -g"}},
                        {{"file", "/a.cu"}, {"command", "/llvm/clang++ -g -x cuda"}}};
  EXPECT_THAT(audit_paths({work.write("debug.json", entries.dump())}).findings, IsEmpty());
}

TEST(CompileCommands, ReadAForcedInclude) {
  const Folder work;
  work.write("extra.h", "#ifndef EXTRA_H\n#define EXTRA_H\n#define TRACE 1\n#endif\n");
  EXPECT_THAT(macros_of(audit_paths(
                  {work.write("debug.json", database(work / "", {"nvcc -G -include extra.h"})),
                   work.write("release.json", database(work / "", {"nvcc"}))})),
              ElementsAre("TRACE"));
}

TEST(CompileCommands, RefuseWhatTheyCannotRead) {
  const std::vector<std::pair<std::string, std::string>> rows = {
      {"", "is empty"},
      {"[]", "lists no"},
      {R"([{"directory": "/b", "comm)", "not valid JSON"},
      {std::string("\x7F"
                   "ELF\0\1\2",
                   7),
       "not valid JSON"},
      {std::string(1000000, '['), "nested"},
      {R"({"file": "a.cu"})", "array of objects"},
      {"[1]", "array of objects"},
      {R"([{"file": "a.cu", "arguments": [1]}])", "entry 1"}};
  const Folder work;
  for (const auto& row : rows) {
    EXPECT_THAT(refusal([&] { audit_paths({work.write("x.json", row.first)}); }),
                HasSubstr(row.second));
  }
}

TEST(Header, HoldsOnlyTheMacrosThatAreInForce) {
  const Folder work;
  const Macros macros = read_header_macros(work.write("config.h",
                                                      "#pragma once\r\n"
                                                      "/* #undef OFF\n#define COMMENTED */\n"
                                                      "#  define URL \"http://x\" // note\n"
                                                      "#define ZERO 0\n"
                                                      "#if ZERO\n#if 1\n#define NEVER\n#endif\n"
                                                      "#else\n#define OTHERWISE\n#endif\n"
                                                      "#define GONE\n#undef GONE\n"),
                                           "config.h");
  EXPECT_TRUE(macros == (Macros{{"OTHERWISE", {"", {"config.h", 11}}},
                                {"URL", {"\"http://x\"", {"config.h", 4}}},
                                {"ZERO", {"0", {"config.h", 5}}}}));
}

}  // namespace
}  // namespace cuda_debug
