#include "helpers.hpp"
#include "setup/project.hpp"

namespace cuda_debug {
namespace {

class ClangdSettings : public testing::Test {
 protected:
  ClangdSettings() {
    work.write("CMakeLists.txt", "");
    use_toolkit("first");
  }

  /// Only the layout of one, in a build tree that has chosen it.
  void use_toolkit(const std::string& name) {
    work.write(name + "/include/cuda.h", "");
    work.write("build/debug-x64/CMakeCache.txt",
               "CMAKE_CUDA_COMPILER:FILEPATH=" + work.write(name + "/bin/nvcc", "") + "\n");
  }

  std::string after_init() {
    said = join(set_up_project(work.path()), "\n");
    return read_bytes(work / ".clangd");
  }

  Folder work;
  std::string said;
};

TEST_F(ClangdSettings, NameNoToolkitAndKeepTheUsersOwn) {
  const std::string mine = "# mine\r\nCompileFlags:\r\n  Add: [-DMINE]\r\n";
  work.write(".clangd", mine);
  EXPECT_THAT(after_init(), testing::EndsWith("\r\n---\r\n" + mine));
  use_toolkit("second");
  const std::string text = after_init();
  EXPECT_THAT(text, Not(HasSubstr("my work")));
  EXPECT_THAT(said, HasSubstr("nothing changed"));
  EXPECT_THAT(text, testing::EndsWith("\r\n---\r\n" + mine));
  EXPECT_THAT(text, Not(HasSubstr("---\r\n---")));
}

TEST_F(ClangdSettings, StayOnceEdited) {
  const std::string edited = replace_all(after_init(), "debug-x64", "release-x64");
  work.write(".clangd", edited);
  use_toolkit("second");
  EXPECT_EQ(after_init(), edited);
  EXPECT_THAT(said, HasSubstr(".clangd has been edited"));
}

TEST_F(ClangdSettings, LeaveTheProjectsOwnDatabaseInUse) {
  EXPECT_THAT(after_init(), HasSubstr("CompilationDatabase: build/debug-x64"));
  work.write("compile_commands.json", "[]");
  EXPECT_THAT(after_init(), Not(HasSubstr("CompilationDatabase")));
}

/// The errors that clangd finds in a file with one real error, built with many of nvcc's options.
Strings clangd_errors(const std::string& nvcc, const std::string& generator) {
  const Folder work;
  fs::copy(in_repository("tests/tool/cases/clangd"), work.path(), fs::copy_options::recursive);
  work.write(".clangd", "CompileFlags:\n  Add: [-DFROM_THE_USERS_CLANGD]\n");
  const std::string chosen = "CUDACXX=" + nvcc;
  run_cmake({"-E", "env", chosen, TOOL_PROGRAM, "init", work / ""});
  const ProcessResult configured = run_cmake(
      {"-E", "env", chosen, "cmake", "-S", work / "", "--preset", "debug-x64", "-G", generator});
  EXPECT_TRUE(configured.succeeded()) << configured.output;
  const std::string log =
      run_process("clangd", {"--check=" + work / "kernel.cu", "--check-lines=1"}).output;
  Strings errors = split(log, '\n');
  const auto is_other = [](const std::string& line) { return !starts_with(line, "E["); };
  errors.erase(std::remove_if(errors.begin(), errors.end(), is_other), errors.end());
  return errors;
}

TEST(RealClangd, ShowsOnlyTheRealError) {
  SKIP_ON_WINDOWS();
  SKIP_WITHOUT("clangd");
  SKIP_WITHOUT("nvcc");
  EXPECT_THAT(clangd_errors(find_program("nvcc")->string(), "Ninja"),
              ElementsAre(HasSubstr("the_real_error")));
}

TEST(RealClangd, ShowsOnlyTheRealErrorWithCuda12AndMakefiles) {
  SKIP_WITHOUT("clangd");
  const std::string nvcc = environment("CUDA_DEBUG_TEST_OLD_NVCC");
  if (nvcc.empty()) GTEST_SKIP() << "needs nvcc 12.4";
  EXPECT_THAT(clangd_errors(nvcc, "Unix Makefiles"), ElementsAre(HasSubstr("the_real_error")));
}

}  // namespace
}  // namespace cuda_debug
