// What went wrong on a GPU, whichever tool saw it.
#pragma once

#include <array>
#include <optional>

#include "util/text.hpp"

namespace cuda_debug {

using Index3 = std::array<unsigned, 3>;

/// "(4,0,0)".
std::string index_text(const Index3& index);

struct Frame {
  std::string function;
  std::string file;  ///< Empty where the code has no line information.
  size_t line = 0;
  std::string binary;  ///< Of a host frame.

  /// "faults.cu:12", or "" if that is not known.
  std::string position() const;
};

struct Variable {
  std::string name;
  std::string value;
  bool is_argument = false;
};

struct SourceLine {
  size_t number = 0;
  std::string text;
};

struct Fault {
  enum class Kind {
    kAccess,
    kMisaligned,
    kAssert,
    kLaunch,
    kRace,
    kUninitialised,
    kBarrier,
    kOther
  };

  /// The second thread of a race.
  struct Rival {
    Frame frame;
    std::optional<Index3> thread;
  };

  Kind kind = Kind::kOther;
  bool is_warning = false;
  std::string what;  ///< In the tool's words; for an assert, its expression.
  Strings details;
  size_t reports = 1;
  size_t log_line = 0;

  std::string kernel;
  std::vector<Frame> stack;       ///< On the device, innermost first.
  std::vector<Frame> host_stack;  ///< From the launch or the call outwards.
  bool is_at_host_call = false;   ///< The host stack's first frame is the faulty line.

  std::optional<Index3> block;
  std::optional<Index3> thread;
  std::vector<Index3> warp;  ///< The threads that it may have been, where `thread` is not known.
  std::optional<Index3> grid_size;
  std::optional<Index3> block_size;
  std::optional<Rival> rival;

  std::string dump;  ///< The core dump that was written for it.
  std::vector<SourceLine> source;
  std::vector<Variable> locals;
  std::string about_locals;  ///< Why there are none, or how they were got.
  bool lacks_device_debug = false;

  std::string focus_command;
  std::string debugger_command;

  /// The depth in `stack` of the user's own line, past CUDA's headers.
  size_t own_depth() const;

  /// The line to look at; null if nothing is known of it.
  const Frame* place() const;
};

}  // namespace cuda_debug
