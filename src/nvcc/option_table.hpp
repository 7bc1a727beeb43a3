// data/options.json, which the module reads too: how each option takes its value, what it means,
// and what Debug does with it.
#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "util/regex.hpp"
#include "util/text.hpp"

namespace cuda_debug {

/// The program that acts on an option.
enum class Recipient { kCompiler, kHost, kBackend };

/// What a configuration does with an option.
enum class Treatment {
  kKeep,
  kDrop,
  kSet,      ///< The configuration's own flags replace it.
  kCap,      ///< Dropped if a register cap is set.
  kRewrite,  ///< `from` becomes `to`.
  kQuiet,    ///< It stays, and the back ends' warnings are turned off.
};

struct Meaning {
  std::string name;  ///< Such as "host-optimisation".
  Treatment debug = Treatment::kKeep;
  Treatment lines = Treatment::kKeep;  ///< Where only line information is wanted.
  std::string from;
  std::string to;
  std::string why;  ///< Completes "Debug drops it, as it ...".
  std::map<Recipient, Regex> patterns;
};

struct OptionTable {
  std::map<std::string, std::string> short_names;
  std::set<std::string> with_value;        ///< nvcc's own, by short name.
  std::set<std::string> other_with_value;  ///< Of nvcc, GCC or Clang, with one name.
  Strings value_attaches;
  std::map<std::string, Recipient> forwarders;
  std::set<std::string> backend_with_value;
  std::vector<Meaning> meanings;
  std::map<std::string, std::string> draft_standards;  ///< 1z is 17.

  /// What Debug adds, by compiler and purpose: flags.at("NVIDIA").at("full").
  std::map<std::string, std::map<std::string, Strings>> flags;
};

const OptionTable& option_table();

/// The first meaning whose pattern for `recipient` matches; null if none does.
const Meaning* find_meaning(Recipient recipient, const std::string& text);

}  // namespace cuda_debug
