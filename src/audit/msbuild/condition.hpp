#pragma once

#include <functional>
#include <optional>
#include <string>

namespace cuda_debug {

struct ConditionContext {
  /// Expands $(properties); nothing where that takes more than the audit knows.
  std::function<std::optional<std::string>(std::string_view)> expand;
  std::function<bool(const std::string&)> exists;
};

/// The value of an MSBuild Condition attribute; nothing if it cannot be evaluated.
std::optional<bool> evaluate_condition(std::string_view condition, const ConditionContext& context);

/// The position just after the parenthesis that closes the one at `open`; npos if none does.
size_t after_parentheses(std::string_view text, size_t open);

}  // namespace cuda_debug
