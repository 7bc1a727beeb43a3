#include "nvcc/options/dialects.hpp"

namespace cuda_debug {
namespace {

/// Host optimisation is left out, since a later option can undo it: see `host_optimisation`.
void note_if_unfit(const std::string& text, const Meaning* meaning, Options& options) {
  if (meaning == nullptr || meaning->name == kHostOptimisation) return;
  if (meaning->debug == Treatment::kDrop || meaning->debug == Treatment::kRewrite) {
    options.unfit_for_debugging[text] = meaning;
  }
}

}  // namespace

void note_unfit_options(const Argument& argument, Options& options) {
  note_if_unfit(argument.text(), argument.meaning(), options);
  for (const ForwardedOption& option : forwarded_options(argument)) {
    const std::string text = argument.value.substr(option.begin, option.end - option.begin);
    note_if_unfit(argument.name + " " + text, option.meaning, options);
  }
}

}  // namespace cuda_debug
