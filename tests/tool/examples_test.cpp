// The examples in tests/examples, which the module must pass too.
#include "helpers.hpp"
#include "launcher/register_cap.hpp"
#include "nvcc/architecture_list.hpp"
#include "nvcc/arguments.hpp"
#include "nvcc/configuration_name.hpp"
#include "nvcc/focus_entry.hpp"
#include "nvcc/objects.hpp"
#include "nvcc/source_code.hpp"
#include "util/shell_words.hpp"

namespace cuda_debug {
namespace {

Json example_file(const std::string& name) {
  return read_json(in_repository("tests/examples/" + name + ".json"));
}

void for_each_example(const std::string& name, const std::function<void(const Json&)>& check) {
  const Json examples = example_file(name).at("examples");
  ASSERT_FALSE(examples.empty());
  for (const Json& example : examples) {
    SCOPED_TRACE(example.dump());
    check(example);
  }
}

Strings array_of(const Json& example, const char* key) { return example.at(key).get<Strings>(); }

TEST(Examples, ShellWords) {
  for_each_example("shell_words", [](const Json& example) {
    const Quoting quoting = example.at("shell") == "UNIX" ? Quoting::kPosix : Quoting::kWindows;
    EXPECT_EQ(split_words(text_member(example, "text"), quoting), array_of(example, "words"));
  });
}

TEST(Examples, ForwardedOptions) {
  for_each_example("forwarded_options", [](const Json& example) {
    const std::string value = text_member(example, "value");
    Strings options;
    for (const ForwardedOption& option :
         forwarded_options(split_arguments({text_member(example, "name"), value}).front())) {
      options.push_back(value.substr(option.begin, option.end - option.begin));
    }
    EXPECT_EQ(options, array_of(example, "options"));
  });
}

TEST(Examples, Architectures) {
  const Json file = example_file("architectures");
  for_each_example("architectures", [&](const Json& example) {
    std::set<std::string> codes;
    const auto read = [&] {
      const auto gpus = [&] { return array_of(file, "gpus"); };
      for (const std::string& flag :
           architecture_flags(text_member(example, "list"),
                              file.at("supported").get<std::set<std::string>>(), gpus)) {
        for (const std::string& code :
             split(replace_all(flag.substr(flag.find('[') + 1), "]", ""), ','))
          codes.insert(code);
      }
    };
    if (example.contains("codes")) {
      read();
      EXPECT_EQ(Strings(codes.begin(), codes.end()), array_of(example, "codes"));
    } else {
      EXPECT_THAT(refusal(read), HasSubstr("--architectures"));
    }
  });
}

TEST(Examples, FocusGlobs) {
  const fs::path root = fs::absolute("/home/layers/project");
  for_each_example("focus_globs", [&](const Json& example) {
    const std::string entry =
        replace_all(text_member(example, "entry"), "<root>", root.generic_string());
    EXPECT_EQ(focus_matches(entry, root / text_member(example, "file"), root),
              example.at("matches") == true);
  });
}

TEST(Examples, DebugNames) {
  for_each_example("debug_names", [](const Json& example) {
    EXPECT_EQ(gets_device_debug(text_member(example, "name"), array_of(example, "listed")),
              example.at("debug") == true);
  });
}

TEST(Examples, ToolkitSearch) {
  const Folder toolkits;
  const std::string program = kOnWindows ? "nvcc.exe" : "nvcc";
  std::map<std::string, std::string> before;
  for (const char* variable :
       {"CUDAToolkit_ROOT", "PATH", "CUDA_PATH", "CUDA_HOME", "CUDA_ROOT", "CONDA_PREFIX"}) {
    before[variable] = environment(variable);
    fs::permissions(toolkits.write(std::string(variable) + "/bin/" + program, ""),
                    fs::perms::owner_all);
  }
  for_each_example("toolkit_search", [&](const Json& example) {
    for (const auto& variable : before) set_environment(variable.first, "");
    for (const std::string& variable : array_of(example, "set")) {
      set_environment(variable, toolkits / (variable == "PATH" ? "PATH/bin" : variable));
    }
    EXPECT_EQ(find_nvidia_tool("nvcc", "").parent_path().parent_path().filename().string(),
              text_member(example, "found"));
  });
  for (const auto& [variable, value] : before) set_environment(variable, value);
}

TEST(Examples, Includes) {
  for_each_example("includes", [](const Json& example) {
    EXPECT_EQ(included_names(text_member(example, "code")), array_of(example, "names"));
  });
}

TEST(Examples, LaunchBounds) {
  for_each_example("launch_bounds", [](const Json& example) {
    EXPECT_EQ(launcher::registers_within_bounds(text_member(example, "bound")),
              example.at("registers").get<int>());
  });
}

TEST(RealExamples, SharedTemplates) {
  SKIP_WITHOUT("nvcc");
  const Folder work;
  for_each_example("shared_templates", [&](const Json& example) {
    const std::string source =
        work.write("use.cu", text_member(example, "header") + "\nvoid use(int* out) { " +
                                 text_member(example, "use") + " }\n");
    const ProcessResult compiled = run_process("nvcc", {"-c", source, "-o", work / "use.o"});
    ASSERT_TRUE(compiled.succeeded()) << compiled.output;
    EXPECT_EQ(!kernel_templates(work / "use.o").empty(), example.at("shared") == true);
  });
}

}  // namespace
}  // namespace cuda_debug
