#include "nvcc/architectures.hpp"

#include <tuple>

#include "nvcc/facts.hpp"

namespace cuda_debug {
namespace {

int leading_number(std::string_view text) {
  constexpr size_t kMostDigits = 6;
  int number = 0;
  for (size_t i = 0; i < std::min(text.size(), kMostDigits) && is_digit(text[i]); ++i) {
    number = number * 10 + (text[i] - '0');
  }
  return number;
}

std::pair<int, int> release_of(std::string_view version) {
  const size_t dot = version.find('.');
  return {leading_number(version),
          dot == std::string_view::npos ? 0 : leading_number(version.substr(dot + 1))};
}

}  // namespace

std::string architecture_id(const std::string& name) { return name.substr(name.find('_') + 1); }

int architecture_number(const std::string& name) { return leading_number(architecture_id(name)); }

Strings in_order(const std::set<std::string>& architectures) {
  Strings names(architectures.begin(), architectures.end());
  const auto order = [](const std::string& name) {
    return std::make_tuple(!starts_with(name, "sm_"), architecture_number(name), name);
  };
  std::sort(names.begin(), names.end(),
            [&](const auto& a, const auto& b) { return order(a) < order(b); });
  return names;
}

bool is_older_cuda(const std::string& version, const std::string& than) {
  return release_of(version) < release_of(than);
}

Obstacle obstacle_to(int number, const std::string& toolkit) {
  if (number == 0 || toolkit.empty()) return {};
  const auto& table = facts().architectures;
  const auto entry = table.find(std::to_string(number));
  if (entry == table.end()) {
    // What is older than the whole table went no later than the table's oldest.
    const auto oldest = std::min_element(table.begin(), table.end(), [](auto& a, auto& b) {
      return leading_number(a.first) < leading_number(b.first);
    });
    const std::string& last = oldest->second.last;
    if (number > leading_number(oldest->first) || is_older_cuda(toolkit, last)) return {};
    return {"removed before CUDA " + last, true};
  }
  const auto& [first, last] = entry->second;
  if (is_older_cuda(toolkit, first)) return {"needs CUDA " + first, false};
  if (!last.empty() && is_older_cuda(last, toolkit)) return {"last in CUDA " + last, true};
  return {};
}

std::set<int> numbers_built_by(const std::string& toolkit) {
  std::set<int> numbers;
  for (const auto& entry : facts().architectures) {
    const int number = leading_number(entry.first);
    if (obstacle_to(number, toolkit).text.empty()) numbers.insert(number);
  }
  return numbers;
}

}  // namespace cuda_debug
