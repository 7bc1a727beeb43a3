#include <gtest/gtest.h>

#include "support.hpp"

namespace minidark {
namespace {

void expect_agreement(const std::string& name) {
  for (const BackendType& type : backend_types()) {
    if (name != type.name) continue;
    const Sample sample(every_layer_cfg());
    EXPECT_EQ(disagreements(type, sample, *run_on_cpu(sample)), "");
    return;
  }
  GTEST_SKIP() << "this build has no " << name << " back end";
}

TEST(MinidarkEveryLayer, OwnKernelsAgreeWithTheCpu) { expect_agreement("cuda"); }
TEST(MinidarkEveryLayer, CublasAgreesWithTheCpu) { expect_agreement("cublas"); }
TEST(MinidarkEveryLayer, CudnnAgreesWithTheCpu) { expect_agreement("cudnn"); }
TEST(MinidarkEveryLayer, CudnnHalfAgreesWithTheCpu) { expect_agreement("cudnn-half"); }

}  // namespace
}  // namespace minidark
