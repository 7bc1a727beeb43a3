// Each .cu file with kernels adds itself to this list at start-up, so that `minidark info` can say
// which of them were built for device debugging.
#pragma once

namespace minidark {

class KernelFile {
 public:
  KernelFile(const char* name, bool debuggable) noexcept
      : name_(name), debuggable_(debuggable), next_(head()) {
    head() = this;
  }

  static const KernelFile* first() { return head(); }
  const KernelFile* next() const { return next_; }
  const char* name() const { return name_; }
  bool debuggable() const { return debuggable_; }

 private:
  static const KernelFile*& head() noexcept {
    static const KernelFile* file = nullptr;
    return file;
  }

  const char* name_;
  bool debuggable_;
  const KernelFile* next_;
};

}  // namespace minidark
