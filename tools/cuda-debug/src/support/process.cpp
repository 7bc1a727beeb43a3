#include "support/process.hpp"

#include <Poco/Environment.h>
#include <Poco/Exception.h>
#include <Poco/Path.h>
#include <Poco/Pipe.h>
#include <Poco/PipeStream.h>
#include <Poco/Process.h>
#include <Poco/StreamCopier.h>

#include <future>
#include <thread>

#include "support/error.hpp"

namespace cuda_debug {

ProcessResult run_process(const fs::path& program, const Strings& arguments,
                          std::chrono::seconds limit) try {
  Poco::Pipe input;
  Poco::Pipe output;
  const auto process = Poco::Process::launch(program.string(), arguments, &input, &output, &output);
  input.close();

  std::packaged_task<std::string()> read_all([output] {
    Poco::PipeInputStream stream(output);
    std::string text;
    Poco::StreamCopier::copyToString(stream, text);
    return text;
  });
  std::future<std::string> text = read_all.get_future();
  // Detached, because a child of a killed program can hold the pipe open for ever.
  std::thread(std::move(read_all)).detach();

  ProcessResult result;
  result.timed_out = text.wait_for(limit) == std::future_status::timeout;
  if (result.timed_out) {
    Poco::Process::kill(process.id());
  } else {
    result.output = text.get();
  }
  result.status = process.wait();
  return result;
} catch (const Poco::Exception& error) {
  throw Error("cannot run {}: {}", program.string(), error.displayText());
}

std::optional<fs::path> find_program(const std::string& name, const std::vector<fs::path>& first) {
  const std::string file = Poco::Environment::isWindows() ? name + ".exe" : name;
  for (const auto& folders : {first, environment_folders("PATH")}) {
    for (const fs::path& folder : folders) {
      if (is_file(folder / file)) return folder / file;
    }
  }
  return std::nullopt;
}

std::string environment(const std::string& name) { return Poco::Environment::get(name, ""); }

std::vector<fs::path> environment_folders(const std::string& name) {
  const Strings folders = split(environment(name), Poco::Path::pathSeparator());
  return {folders.begin(), folders.end()};
}

void set_environment(const std::string& name, const std::string& value) {
  Poco::Environment::set(name, value);
}

}  // namespace cuda_debug
