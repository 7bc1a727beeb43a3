#pragma once

#include <cstdint>
#include <vector>

namespace minidark {

// Seeded numbers. The distributions of <random> differ between standard libraries; these do not.
class Noise {
 public:
  explicit Noise(unsigned seed) : state_(seed) {}

  float between(float low, float high) {
    state_ = state_ * 6364136223846793005U + 1442695040888963407U;
    return low + (high - low) * static_cast<float>(state_ >> 40U) / (1 << 24);
  }

  void append(std::vector<float>& values, int count, float low, float high) {
    values.resize(values.size() + count);
    float* added = values.data() + values.size() - count;
    for (int i = 0; i < count; ++i) added[i] = between(low, high);
  }

 private:
  std::uint64_t state_;
};

}  // namespace minidark
