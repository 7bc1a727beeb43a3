#include "audit/msbuild/condition.hpp"
#include "visual_studio.hpp"

namespace cuda_debug {
namespace {

std::string detector_project() { return visual_studio_case("detector.vcxproj"); }

TEST(Vcxproj, DetectorHasItsThreeFaults) {
  const Report report = audit_paths({detector_project()});
  ASSERT_THAT(rules_of(report),
              ElementsAre("crtdbg-map-alloc", "macro-differs", "architectures-differ"));
  EXPECT_THAT(report.findings[0].evidence, ElementsAre("set at detector.vcxproj:20"));
  EXPECT_EQ(report.findings[1].message,
            "OPENCV is not defined in Debug|x64; defined in Release|x64.");
  EXPECT_THAT(report.findings[2].message, HasSubstr("sm_61"));
}

TEST(Vcxproj, ReadsTheSameAsUtf16) {
  EXPECT_EQ(rules_of(audit_project(as_utf16(read_text(detector_project())))),
            rules_of(audit_paths({detector_project()})));
}

TEST(Vcxproj, DefaultsAreClean) {
  EXPECT_THAT(audit_project(project_with("")).findings, IsEmpty());
}

TEST(Vcxproj, FollowsPropertySheetsAsWindowsFindsThem) {
  const Folder work;
  work.write(
      "Directory.Build.props",
      R"(<Project><Choose><When Condition="$(Configuration) == Debug"><PropertyGroup><Extra>TRACE</Extra>
</PropertyGroup></When><Otherwise><PropertyGroup><Extra/></PropertyGroup></Otherwise></Choose></Project>)");
  work.write("Sheets/Common.props",
             R"(<Project><Import Project="$(MSBuildThisFileDirectory)Common.props"/>)" +
                 defines_when("", "$(EXTRA)") + "</Project>");
  const Report report = audit_paths(
      {work.write("app/app.vcxproj",
                  project_with(R"(<Import Project="$(VCTargetsPath)\Microsoft.Cpp.Default.props"/>
<ImportGroup><Import Project="..\sheets\common.PROPS"/></ImportGroup>)"))});
  ASSERT_THAT(macros_of(report), ElementsAre("TRACE"));
  EXPECT_THAT(report.findings[0].evidence, ElementsAre("set at Common.props:1"));
  EXPECT_EQ(report.notes.size(), 1U);
}

TEST(Vcxproj, ReadsForcedIncludes) {
  const Folder work;
  work.write("Inc/d.h", "#define TRACE\n");
  for (const std::string setting :
       {R"(<ForcedIncludeFiles>inc\D.h</ForcedIncludeFiles>)",
        R"(<ForcedIncludeFiles>$(ProjectDir)Inc\d.h;%(ForcedIncludeFiles)</ForcedIncludeFiles>)",
        R"(<AdditionalOptions>/IInc /FId.h</AdditionalOptions>)"}) {
    const std::string project =
        project_with(R"(<ItemDefinitionGroup Condition="$(Configuration) == Debug"><ClCompile>)" +
                         setting + "</ClCompile></ItemDefinitionGroup>",
                     R"(<ClCompile Include="a.cpp"/>)");
    EXPECT_THAT(macros_of(audit_paths({work.write("app.vcxproj", project)})), ElementsAre("TRACE"))
        << setting;
  }
}

TEST(Vcxproj, ReadsTheSettingsOfOneFile) {
  const Report report = audit_project(project_with("", R"(
<CudaCompile Include="a.cu"><FastMath Condition="'$(Configuration)'=='Release'">true</FastMath>
<GPUDebugInfo>true</GPUDebugInfo><Runtime Condition="'$(Configuration)'=='Debug'">MT</Runtime></CudaCompile>
<CudaCompile Include="b.cu"><ExcludedFromBuild>true</ExcludedFromBuild><Defines>_CRTDBG_MAP_ALLOC</Defines></CudaCompile>
<ClCompile Include="c.cpp"/>)"));
  EXPECT_THAT(
      rules_of(report),
      UnorderedElementsAre("fast-math-differs", "release-with-device-debug", "msvc-runtime-mixed"));
}

TEST(Vcxproj, KeepsHostDefinitionsFromNvccWhenToldTo) {
  const std::string macro = defines_when("", "_CRTDBG_MAP_ALLOC");
  EXPECT_THAT(
      audit_project(project_with(macro, R"(<CudaCompile Include="a.cu" UseHostDefines="false"/>)"))
          .findings,
      IsEmpty());
  EXPECT_THAT(rules_of(audit_project(project_with(macro))), ElementsAre("crtdbg-map-alloc"));
}

TEST(Vcxproj, MakesOneFindingOfMacrosFromOneLine) {
  const Report report =
      audit_project(project_with(defines_when("'$(Configuration)'=='Release'", "A=0;B;NDEBUG")));
  ASSERT_EQ(report.findings.size(), 1U);
  EXPECT_THAT(report.findings[0].macros, ElementsAre("A", "B"));
  EXPECT_EQ(report.findings[0].message,
            "A, B are not defined in Debug|x64; defined in Release|x64.");
}

TEST(Vcxproj, NamesWhatItCouldNotEvaluate) {
  const Report report =
      audit_project(project_with(R"(<Import Project="absent.props"/>)" +
                                 defines_when("$(Configuration.StartsWith('D'))", "A") +
                                 defines_when("", "$(FROM_ENVIRONMENT)")));
  EXPECT_THAT(report.findings, IsEmpty());
  EXPECT_THAT(report.notes,
              ElementsAre(HasSubstr("own property sheets"), HasSubstr("absent.props was not found"),
                          HasSubstr("StartsWith"), HasSubstr("$(FROM_ENVIRONMENT) is not set")));
}

TEST(Vcxproj, RefusesWhatItCannotRead) {
  std::string deep;
  std::string doubling = "<PropertyGroup><A>x</A>";
  for (int i = 0; i < 100000; ++i) deep += "<a>";
  for (int i = 0; i < 64; ++i) doubling += "<A>$(A)$(A)</A>";
  const std::vector<std::pair<std::string, std::string>> rows = {
      {"", "is empty"},
      {read_text(detector_project()).substr(0, 900), "not valid XML"},
      {std::string("MZ\0\1\2", 5), "not valid XML"},
      {"<html/>", "not an MSBuild project"},
      {"<Project/>", "lists no"},
      {deep + replace_all(deep, "<", "</"), "nested"},
      {project_with(doubling + "</PropertyGroup>"), "grows beyond"}};
  for (const auto& row : rows)
    EXPECT_THAT(refusal([&] { audit_project(row.first); }), HasSubstr(row.second));
}

TEST(Condition, FollowsMsBuild) {
  const ConditionContext context{[](std::string_view text) {
                                   return contains(text, "$") ? std::nullopt
                                                              : std::optional<std::string>(text);
                                 },
                                 [](const std::string& path) { return path == "here"; }};
  const std::vector<std::pair<std::string, std::optional<bool>>> rows = {
      {" 'Debug|x64' == 'debug|X64' ", true},
      {"'a' != 'a' OR !Exists('gone') And (Exists('here'))", true},
      {"'a'=='b' and 'c'=='c' or false", false},
      {"'16.10' >= '16.9' and 10 > 9.0 and 1.0 <= 1", true},
      {"!HasTrailingSlash('a\\')", false},
      {"'$(A.Trim('x'))' == '' or true", true},
      {"'$(A.Trim('x'))' == '' and true", std::nullopt},
      {"'a' == 'a", std::nullopt},
      {std::string(100000, '(') + "true", std::nullopt}};
  for (const auto& [text, value] : rows)
    EXPECT_EQ(evaluate_condition(text, context), value) << shorten(text, 80);
}

}  // namespace
}  // namespace cuda_debug
