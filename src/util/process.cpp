#include "util/process.hpp"

#include <uv.h>

#include <array>
#include <csignal>
#include <set>
#include <utility>

#include "util/error.hpp"
#include "util/interrupt.hpp"
#include "util/platform.hpp"

namespace cuda_debug {
// It has a name because Process::State, which is visible outside, holds a Child.
namespace processes {

using Clock = std::chrono::steady_clock;
using std::chrono::milliseconds;

/// How often limits and signals are looked at. Output and the end of a program wake a wait at once.
constexpr milliseconds kTick{50};
/// A server that the program left behind can hold its pipes open for ever.
constexpr milliseconds kSilenceAfterEnd{250};
constexpr std::chrono::seconds kTimeToTidyUp{5};

void check_started(int status, const fs::path& program) {
  if (status < 0) throw Error("cannot run {}: {}", program.string(), uv_strerror(status));
}

/// libuv lets go of a handle only in a later turn of its loop.
struct CloseHandle {
  template <typename Handle>
  void operator()(Handle* handle) const {
    uv_close(reinterpret_cast<uv_handle_t*>(handle),
             [](uv_handle_t* closed) { delete reinterpret_cast<Handle*>(closed); });
  }
};
template <typename Handle>
using Owned = std::unique_ptr<Handle, CloseHandle>;

/// The ends of pipes that go to the child, closed here once it has started.
struct ChildEnds {
  std::vector<uv_file> files;

  ~ChildEnds() {
    for (const uv_file file : files) {
      uv_fs_t request;
      uv_fs_close(nullptr, &request, file, nullptr);
      uv_fs_req_cleanup(&request);
    }
  }
};

Strings environment_with(const std::map<std::string, std::string>& variables) {
  const auto key = [](const std::string& name) { return kOnWindows ? lower(name) : name; };
  std::set<std::string> replaced;
  Strings entries;
  for (const auto& [name, value] : variables) {
    replaced.insert(key(name));
    entries.push_back(name + "=" + value);
  }
  uv_env_item_t* items = nullptr;
  int count = 0;
  uv_os_environ(&items, &count);
  for (const uv_env_item_t* item = items; item != items + count; ++item) {
    if (replaced.count(key(item->name)) == 0) {
      entries.push_back(std::string(item->name) + "=" + item->value);
    }
  }
  uv_os_free_environ(items, count);
  return entries;
}

std::vector<char*> null_terminated(Strings& words) {
  std::vector<char*> pointers;
  for (std::string& word : words) pointers.push_back(word.data());
  pointers.push_back(nullptr);
  return pointers;
}

uv_stdio_container_t given_file(uv_file file) {
  uv_stdio_container_t container = {};
  container.flags = UV_INHERIT_FD;
  container.data.fd = file;
  return container;
}

class Child;

/// The event loop of one thread, and the children that it serves.
class Loop {
 public:
  static Loop& of_this_thread() {
    thread_local Loop loop;
    return loop;
  }

  uv_loop_t* handle() { return &loop_; }

  /// Handles what has happened, waiting at most `patience` for something to happen.
  void turn(milliseconds patience = kTick);

  /// Turns until `done`, or until a signal has ended all children.
  void run_until(const std::function<bool()>& done, milliseconds patience = kTick);

  std::set<Child*> children;
  std::array<char, 65536> buffer;

 private:
  Loop() {
    if (const int status = uv_loop_init(&loop_)) {
      throw Error("cannot run programs: {}", uv_strerror(status));
    }
    timer_.reset(new uv_timer_t);
    uv_timer_init(&loop_, timer_.get());
  }
  ~Loop() {
    timer_.reset();
    uv_run(&loop_, UV_RUN_NOWAIT);
    uv_loop_close(&loop_);
  }

  uv_loop_t loop_;
  Owned<uv_timer_t> timer_;
};

class Child {
 public:
  explicit Child(ProcessSpec spec) : spec_(std::move(spec)) {
    ChildEnds ends;
    std::array<uv_stdio_container_t, 3> streams = {uv_stdio_container_t{}, given_file(1),
                                                   given_file(2)};
    if (spec_.input == ProcessSpec::Input::kInherited) streams[0] = given_file(0);
    if (spec_.input == ProcessSpec::Input::kWritten) streams[0] = open_pipe(input_, ends);
    if (spec_.output == ProcessSpec::Output::kErrorsOnly) {
      streams[2] = open_pipe(errors_, ends);
    } else if (spec_.output != ProcessSpec::Output::kInherited) {
      streams[1] = open_pipe(output_, ends);
      const bool apart = spec_.output == ProcessSpec::Output::kApart;
      streams[2] = apart ? open_pipe(errors_, ends) : streams[1];
    }
    spawn(streams);
    loop_.children.insert(this);
  }

  ~Child() {
    kill();
    while (!ended_) loop_.turn();
    loop_.children.erase(this);
  }

  void write(std::string text) {
    if (!input_) return;
#ifdef SIGPIPE
    std::signal(SIGPIPE, SIG_IGN);
#endif
    struct Writing {
      uv_write_t request;
      std::string text;
    };
    auto* const writing = new Writing{{}, std::move(text)};
    writing->request.data = writing;
    const uv_buf_t bytes =
        uv_buf_init(writing->text.data(), static_cast<unsigned>(writing->text.size()));
    const auto written = [](uv_write_t* request, int) {
      delete static_cast<Writing*>(request->data);
    };
    if (uv_write(&writing->request, as_stream(input_), &bytes, 1, written) < 0) delete writing;
  }

  void close_input() { closing_input_ = true; }

  void kill() {
    if (ended_) return;
    kill_descendants(process_->pid);
    uv_process_kill(process_.get(), SIGKILL);
  }

  /// Does what is due by the clock rather than on an event.
  void attend() {
    if (closing_input_ && input_ && uv_stream_get_write_queue_size(as_stream(input_)) == 0) {
      input_.reset();
    }
    if (!ended_ && !result.timed_out && Clock::now() - started_ > spec_.limit) {
      result.timed_out = true;
      kill();
    }
    if (ended_ && Clock::now() - last_heard_ > kSilenceAfterEnd) {
      output_.reset();
      errors_.reset();
    }
  }

  /// Outside libuv's callbacks, so that a listener may throw.
  void tell_listeners() {
    if (spec_.on_output && !result.output.empty())
      spec_.on_output(std::exchange(result.output, ""));
    if (spec_.on_errors && !result.errors.empty())
      spec_.on_errors(std::exchange(result.errors, ""));
  }

  bool finished() const { return ended_ && !output_ && !errors_; }

  ProcessResult result;

 private:
  static uv_stream_t* as_stream(const Owned<uv_pipe_t>& pipe) {
    return reinterpret_cast<uv_stream_t*>(pipe.get());
  }

  /// A real pipe: libuv's own are sockets, which a script cannot open as /dev/stderr.
  uv_stdio_container_t open_pipe(Owned<uv_pipe_t>& ours, ChildEnds& ends) {
    const bool we_read = &ours != &input_;
    std::array<uv_file, 2> files = {};
    check_started(
        uv_pipe(files.data(), we_read ? UV_NONBLOCK_PIPE : 0, we_read ? 0 : UV_NONBLOCK_PIPE),
        spec_.program);
    ends.files.push_back(files[we_read ? 1 : 0]);
    ours.reset(new uv_pipe_t);
    uv_pipe_init(loop_.handle(), ours.get(), 0);
    ours->data = this;
    check_started(uv_pipe_open(ours.get(), files[we_read ? 0 : 1]), spec_.program);
    if (we_read) uv_read_start(as_stream(ours), lend_buffer, on_read);
    return given_file(ends.files.back());
  }

  void spawn(std::array<uv_stdio_container_t, 3>& streams) {
    Strings words = spec_.arguments;
    words.insert(words.begin(), spec_.program.string());
    Strings variables = environment_with(spec_.variables);
    std::vector<char*> word_pointers = null_terminated(words);
    std::vector<char*> variable_pointers = null_terminated(variables);
    const std::string folder = spec_.folder.string();

    uv_process_options_t options = {};
    options.exit_cb = on_end;
    options.file = word_pointers[0];
    options.args = word_pointers.data();
    options.env = variable_pointers.data();
    options.cwd = folder.empty() ? nullptr : folder.c_str();
    options.stdio_count = static_cast<int>(streams.size());
    options.stdio = streams.data();
    process_.reset(new uv_process_t);
    process_->data = this;
    check_started(uv_spawn(loop_.handle(), process_.get(), &options), spec_.program);
  }

  static void lend_buffer(uv_handle_t* handle, size_t /*wished*/, uv_buf_t* bytes) {
    auto& buffer = static_cast<Child*>(handle->data)->loop_.buffer;
    *bytes = uv_buf_init(buffer.data(), static_cast<unsigned>(buffer.size()));
  }

  static void on_read(uv_stream_t* stream, ssize_t count, const uv_buf_t* bytes) {
    Child& child = *static_cast<Child*>(stream->data);
    const bool is_output = stream == as_stream(child.output_);
    child.last_heard_ = Clock::now();
    if (count < 0) {
      (is_output ? child.output_ : child.errors_).reset();
    } else {
      (is_output ? child.result.output : child.result.errors)
          .append(bytes->base, static_cast<size_t>(count));
    }
  }

  static void on_end(uv_process_t* process, int64_t status, int signal) {
    Child& child = *static_cast<Child*>(process->data);
    child.ended_ = true;
    child.last_heard_ = Clock::now();
    child.result.signal = signal;
    child.result.status = signal != 0 ? 128 + signal : static_cast<int>(status);
  }

  ProcessSpec spec_;
  Loop& loop_ = Loop::of_this_thread();
  Owned<uv_pipe_t> input_;
  Owned<uv_pipe_t> output_;
  Owned<uv_pipe_t> errors_;
  Owned<uv_process_t> process_;
  Clock::time_point started_ = Clock::now();
  Clock::time_point last_heard_;
  bool closing_input_ = false;
  bool ended_ = false;
};

void Loop::turn(milliseconds patience) {
  const auto wait = static_cast<uint64_t>(std::clamp(patience, milliseconds(1), kTick).count());
  uv_update_time(&loop_);
  uv_timer_start(
      timer_.get(), [](uv_timer_t*) {}, wait, wait);
  uv_run(&loop_, UV_RUN_ONCE);
  for (Child* child : children) child->attend();
}

void Loop::run_until(const std::function<bool()>& done, milliseconds patience) {
  const auto turn_and_tell = [&] {
    turn(patience);
    for (Child* child : children) child->tell_listeners();
  };
  int signal = 0;
  while ((signal = take_caught_signal()) == 0) {
    if (done()) return;
    turn_and_tell();
  }
  const auto is_running = [](const Child* child) { return !child->finished(); };
  const auto deadline = Clock::now() + kTimeToTidyUp;
  while (std::any_of(children.begin(), children.end(), is_running) && Clock::now() < deadline &&
         take_caught_signal() == 0) {
    turn_and_tell();
  }
  kill_descendants(uv_os_getpid());
  throw Interrupted{signal};
}

}  // namespace processes

using processes::Child;
using processes::Clock;
using processes::Loop;
using std::chrono::milliseconds;

struct Process::State {
  Child child;
};

Process::Process(ProcessSpec spec) : state_(new State{Child(std::move(spec))}) {}
Process::~Process() = default;

void Process::write(std::string text) { state_->child.write(std::move(text)); }

void Process::close_input() {
  state_->child.close_input();
  state_->child.attend();
}

bool Process::finished() const { return state_->child.finished(); }

std::optional<std::string> Process::read_until(std::string_view marker) {
  std::string& output = state_->child.result.output;
  Loop::of_this_thread().run_until([&] { return finished() || contains(output, marker); });
  const size_t at = output.find(marker);
  if (at == std::string::npos) return std::nullopt;
  std::string taken = output.substr(0, at + marker.size());
  output.erase(0, taken.size());
  return taken;
}

ProcessResult Process::wait() {
  close_input();
  Loop::of_this_thread().run_until([&] { return finished(); });
  return state_->child.result;
}

Process* wait_for_any(const std::vector<Process*>& processes, milliseconds patience) {
  const auto deadline = Clock::now() + patience;
  auto found = processes.end();
  Loop::of_this_thread().run_until(
      [&] {
        found = std::find_if(processes.begin(), processes.end(), std::mem_fn(&Process::finished));
        return found != processes.end() || Clock::now() > deadline;
      },
      patience);
  return found == processes.end() ? nullptr : *found;
}

ProcessResult run_process(ProcessSpec spec) { return Process(std::move(spec)).wait(); }

ProcessResult run_process(const fs::path& program, const Strings& arguments,
                          std::chrono::seconds limit) {
  ProcessSpec spec(program, arguments);
  spec.limit = limit;
  return run_process(std::move(spec));
}

}  // namespace cuda_debug
