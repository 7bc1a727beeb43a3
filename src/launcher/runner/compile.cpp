#include "launcher/runner/compile.hpp"

#include <iostream>

#include "launcher/plan/known_options.hpp"
#include "launcher/plan/not_understood.hpp"
#include "launcher/runner/dependency_file.hpp"
#include "launcher/runner/steps.hpp"
#include "launcher/settings.hpp"
#include "util/process.hpp"
#include "util/regex.hpp"

namespace cuda_debug::launcher {
namespace {

Plan ask_for_plan(const fs::path& nvcc, const Strings& words, const fs::path& scratch) {
  // With --threads, nvcc prints its steps in no fixed order.
  ProcessSpec spec(nvcc, {"--dryrun"});
  for (const Argument& argument : split_arguments(words)) {
    for (size_t i = 0; i < argument.count && argument.name != "-t"; ++i) {
      spec.arguments.push_back(words[argument.first + i]);
    }
  }
  spec.variables["TMPDIR"] = scratch.string();
  const ProcessResult result = run_process(spec);
  if (!result.succeeded()) throw NotUnderstood("nvcc refuses the command");
  return read_plan(result.output, scratch);
}

/// The compiler and the assembler have their own ways with devices, links and missing folders.
void require_plain_file(const fs::path& path) {
  const fs::file_type type = fs::symlink_status(path).type();
  if ((type != fs::file_type::regular && type != fs::file_type::not_found) ||
      !is_folder(fs::absolute(path).parent_path())) {
    throw NotUnderstood("{} is no plain file in a folder that exists", path.string());
  }
}

void require_nothing_else_is_written() {
  for (const char* variable : {"DEPENDENCIES_OUTPUT", "SUNPRO_DEPENDENCIES", "GCC_COMPARE_DEBUG"}) {
    if (!environment(variable).empty()) throw NotUnderstood("{} is set", variable);
  }
}

std::string dependencies_of(const NvccCall& call, const Plan& plan) {
  DependencyRule rule{plan.host_compile.output};
  for (const Argument& argument : call.arguments) {
    const std::string& name = argument.name;
    if (name == "-MT") rule.target = argument.value;
    if (is_one_of(name, {"-MP", "--generate-dependency-targets"})) rule.phony_targets = true;
    if (is_one_of(name, {"-MMD", "--generate-nonsystem-dependencies-with-compile"})) {
      rule.system_headers = false;
    }
    if (name == "-odir") throw NotUnderstood("-odir changes the dependency file");
  }
  return dependency_text(rule, plan.dependencies->preprocessed);
}

/// Whole or not at all, and new in the eyes of make even if its bytes are the same.
void put_in_place(const fs::path& path, const std::string& bytes) {
  if (!write_file(path, bytes)) fs::last_write_time(path, fs::file_time_type::clock::now());
}

}  // namespace

Strings compile_in_steps(const fs::path& nvcc, const Strings& words) {
  const NvccCall call = read_call(with_environment_flags(words));
  require_known_options(call);
  require_nothing_else_is_written();
  Jobs jobs(cache_folder() / "jobs");
  const ScratchFolder scratch;
  if (!Regex(R"(^[\w/.+-]+$)").found_in(scratch.path().string())) {
    throw NotUnderstood("the temporary folder {} would need quoting", scratch.path().string());
  }

  const Plan plan = ask_for_plan(nvcc, words, scratch.path());
  const fs::path object = plan.host_compile.output;
  require_plain_file(object);
  if (plan.dependencies) require_plain_file(plan.dependencies->path);
  const Store store(cache_folder() / "kept", store_limit(),
                    fs::current_path().string() + "\n" + object.string());
  std::string dependencies;
  const Compiled compiled = run_steps(plan, scratch.path(), store, jobs, [&] {
    if (plan.dependencies) dependencies = dependencies_of(call, plan);
  });

  if (plan.dependencies) put_in_place(plan.dependencies->path, dependencies);
  put_in_place(object, compiled.object);
  std::cout << compiled.output << std::flush;
  std::cerr << compiled.errors;
  return compiled.kept;
}

}  // namespace cuda_debug::launcher
