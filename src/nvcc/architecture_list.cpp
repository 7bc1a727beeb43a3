#include "nvcc/architecture_list.hpp"

#include <map>

#include "util/error.hpp"
#include "util/json.hpp"
#include "util/process.hpp"
#include "util/product.hpp"
#include "util/regex.hpp"

namespace cuda_debug {
namespace {

struct Code {
  bool machine = false;
  bool ptx = false;
};

class ListReader {
 public:
  ListReader(const std::set<std::string>& supported, const GpuSource& gpus)
      : supported_(supported), gpus_(gpus) {
    for (const std::string& name : supported) {
      if (is_digit(name.back())) numbers_.insert(std::stoi(name));
    }
  }

  void read(const std::string& token) {
    static const std::string number = R"((?:sm_?|compute_?)?(\d{1,3})\.?(\d?))";
    static const Regex single("^" + number + R"(([af]?)(-real|-virtual|)(\+ptx|)$)");
    static const Regex range("^" + number + R"(\.\.)" + number + R"((?:\+ptx)?$)");
    if (const Strings one = single.groups(token); !one.empty()) {
      const bool only_ptx =
          one[4] == "-virtual" || (one[4].empty() && starts_with(token, "compute"));
      add(one[1] + one[2] + one[3], {!only_ptx, one[4] != "-real" || !one[5].empty()});
    } else if (const Strings ends = range.groups(token); !ends.empty()) {
      read_range(std::stoi(ends[1] + ends[2]), std::stoi(ends[3] + ends[4]));
    } else if (token == "all" || token == "all-major") {
      const std::set<int> majors = lowest_of_each_major(numbers_);
      for (const int each : token == "all" ? numbers_ : majors) {
        add(std::to_string(each), {true, each == *majors.rbegin()});
      }
    } else if (token == "native") {
      read_native();
    } else {
      read_family(replace_all(token, "+ptx", ""));
    }
  }

  Strings flags() const {
    Strings flags;
    for (auto [key, code] : chosen_) {
      const std::string name = std::to_string(key.first) + key.second;
      // nvcc refuses machine code for both sm_100 and sm_100f. The second runs where the first
      // does.
      const auto family = chosen_.find({key.first, "f"});
      if (key.second.empty() && family != chosen_.end() && family->second.machine) {
        code.machine = false;
      }
      Strings codes;
      if (code.ptx) codes.push_back("compute_" + name);
      if (code.machine) codes.push_back("sm_" + name);
      if (codes.empty()) continue;
      flags.push_back(fmt::format("-gencode=arch=compute_{},code=[{}]", name, join(codes, ",")));
    }
    return flags;
  }

 private:
  static std::set<int> lowest_of_each_major(const std::set<int>& numbers) {
    std::set<int> lowest;
    for (const int number : numbers) {
      if (lowest.empty() || *lowest.rbegin() / 10 != number / 10) lowest.insert(number);
    }
    return lowest;
  }

  std::string what_it_builds() const {
    Strings names;
    for (const int number : numbers_) names.push_back(std::to_string(number));
    return "this nvcc builds " + join(names, ", ");
  }

  void add(const std::string& name, Code code) {
    if (supported_.count(name) == 0) {
      throw Error("--architectures has {}, and {}. Name one of those, or use another CUDA toolkit.",
                  name, what_it_builds());
    }
    Code& chosen =
        chosen_[{std::stoi(name), is_digit(name.back()) ? "" : name.substr(name.size() - 1)}];
    chosen = {chosen.machine || code.machine, chosen.ptx || code.ptx};
  }

  void read_range(int low, int high) {
    if (low > high || numbers_.lower_bound(low) == numbers_.upper_bound(high)) {
      throw Error("the range sm_{}..sm_{} in --architectures is empty: {}.", low, high,
                  what_it_builds());
    }
    const std::set<int> inside(numbers_.lower_bound(low), numbers_.upper_bound(high));
    for (const int number : lowest_of_each_major(inside))
      add(std::to_string(number), {true, false});
    add(std::to_string(*inside.rbegin()), {true, true});
  }

  void read_native() {
    const Strings gpus = gpus_();
    if (gpus.empty()) {
      throw Error(
          "\"native\" in --architectures means this machine's GPUs, and none was found. Name the "
          "GPUs to build for, as in --architectures 86.");
    }
    for (const std::string& gpu : gpus) {
      // One that is newer than the compiler gets the nearest PTX.
      const auto above = numbers_.upper_bound(std::atoi(gpu.c_str()));
      if (supported_.count(gpu) == 0 && above != numbers_.begin()) {
        add(std::to_string(*std::prev(above)), {false, true});
      } else {
        add(gpu, {true, false});
      }
    }
  }

  void read_family(const std::string& name) {
    const Json table = read_json(data_file("architectures.json"));
    Strings members;
    for (const Json& number : member(member(table, "families"), name)) {
      members.push_back(std::to_string(number.get<int>()));
    }
    if (members.empty()) {
      throw Error(
          "\"{}\" in --architectures is not an architecture. Write one like 86, 8.6, sm_86, "
          "86-real, 8.6+PTX, 90a, Ampere, sm_75..sm_90, native, all or all-major.",
          name);
    }
    const auto builds = [&](const std::string& each) { return supported_.count(each) != 0; };
    const bool builds_some = std::any_of(members.begin(), members.end(), builds);
    for (const std::string& each : members) {
      if (builds(each) || !builds_some) add(each, {true, true});
    }
  }

  const std::set<std::string>& supported_;
  const GpuSource& gpus_;
  std::set<int> numbers_;
  std::map<std::pair<int, std::string>, Code> chosen_;
};

}  // namespace

std::set<std::string> supported_architectures(const fs::path& nvcc) {
  const std::string help = run_process(nvcc, {"--help"}).output;
  const Regex quoted(R"('sm_(\d+[af]?)')");
  std::set<std::string> names;
  for (auto found = quoted.search(help); !found.empty();
       found = quoted.search(help, found[0].end)) {
    names.insert(help.substr(found[1].begin, found[1].end - found[1].begin));
  }
  if (names.empty()) throw Error("{} --help names no architecture", nvcc.string());
  return names;
}

Strings architecture_flags(const std::string& list, const std::set<std::string>& supported,
                           const GpuSource& gpus) {
  std::string text = lower(list);
  for (const char* separator : {";", ",", "\t", "\r", "\n", "\"", "'"}) {
    text = replace_all(text, separator, " ");
  }
  text = join(split(text, ' '), " ");
  for (const std::string joiner : {"..", "+"}) {
    text = replace_all(replace_all(text, " " + joiner, joiner), joiner + " ", joiner);
  }
  ListReader reader(supported, gpus);
  for (const std::string& token : split(text, ' ')) reader.read(token);
  return reader.flags();
}

}  // namespace cuda_debug
