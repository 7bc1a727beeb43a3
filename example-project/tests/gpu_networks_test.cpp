#include <gtest/gtest.h>

#include "demo.hpp"
#include "support.hpp"
#include "weights.hpp"

namespace minidark {
namespace {

TEST(EachGpuBackend, AgreesWithTheCpuOnTiny) {
  const Sample sample(tiny_cfg());
  const auto cpu = run_on_cpu(sample);
  for (const std::string& name : gpu_backend_names()) {
    EXPECT_EQ(disagreements(backend_type(name), sample, *cpu), "") << name;
  }
}

TEST(EachGpuBackend, FindsTheDemoShapes) {
  Network network = parse_network(demo_cfg(), "demo.cfg");
  load_weights(encode_weights(demo_parameters()), "demo.weights", network);
  const Scene scene = demo_scene(1);
  for (const std::string& name : gpu_backend_names()) {
    const auto found = detect(network, *backend_type(name).make(network), scene.picture, 0.5F);
    EXPECT_TRUE(found_exactly(scene, found)) << name << " found " << found.size();
  }
}

}  // namespace
}  // namespace minidark
