#include <gtest/gtest.h>

#include <cstdio>

#include "build_facts.h"
#include "demo.hpp"
#include "support.hpp"
#include "weights.hpp"

// OpenCV 5 no longer reads darknet files.
#ifdef MINIDARK_OPENCV_DNN
#include <opencv2/dnn.hpp>
#endif

namespace minidark {
namespace {

using Floats = std::vector<float>;

// The last layer's output for a one-channel input of 3x2.
Floats run_layers(const std::string& layers, const Floats& parameters = {}) {
  Network network = parse_network("[net]\nwidth=3\nheight=2\nchannels=1\n" + layers, "a.cfg");
  load_weights(encode_weights(parameters), "a.weights", network);
  const auto cpu = make_cpu_backend(network);
  cpu->forward({1, -2, 3, 4, 5, -6});
  return cpu->output(static_cast<int>(network.layers.size()) - 1);
}

TEST(Cpu, GivesWorkedAnswers) {
  EXPECT_EQ(run_layers("[convolutional]\nsize=2\nactivation=linear", {10, 1, 2, 3, 4}),
            (Floats{39, 5}));
  EXPECT_EQ(run_layers("[maxpool]\nsize=2\nstride=2"), (Floats{5, 3}));
  EXPECT_EQ(run_layers("[maxpool]\nsize=2"), (Floats{5, 5, 3, 5, 5, -6}));
  EXPECT_EQ(run_layers("[maxpool]\nstride=2\n[upsample]"), (Floats{5, 5, 3, 3, 5, 5, 3, 3}));
  EXPECT_EQ(run_layers("[maxpool]\n[maxpool]\nsize=2\n[shortcut]\nfrom=0"),
            (Floats{6, 3, 6, 9, 10, -12}));
  EXPECT_EQ(run_layers("[maxpool]\n[maxpool]\nsize=2\n[route]\nlayers=-1,0"),
            (Floats{5, 5, 3, 5, 5, -6, 1, -2, 3, 4, 5, -6}));
  // leaky(4 (x - 1) / sqrt(4) + 3)
  const Floats normalised =
      run_layers("[convolutional]\nbatch_normalize=1\nactivation=leaky", {3, 4, 1, 4, 1});
  EXPECT_LT(relative_error(normalised, {3, -0.3F, 7, 9, 11, -1.1F}), 1e-5);
}

TEST(Detection, KeepsTheBestOfOverlappingBoxesInEachClass) {
  const Box here = {0.3F, 0.3F, 0.2F, 0.2F};
  const Box nearby = {0.32F, 0.3F, 0.2F, 0.2F};
  const Box away = {0.7F, 0.7F, 0.2F, 0.2F};
  Floats scores;
  for (const Detection& kept : suppress_non_maxima(
           {{nearby, 0, 0.6F}, {away, 0, 0.5F}, {here, 0, 0.9F}, {here, 1, 0.7F}})) {
    scores.push_back(kept.score);
  }
  EXPECT_EQ(scores, (Floats{0.9F, 0.7F, 0.5F}));
}

TEST(Demo, FindsShapesWhereverTheyAreDrawn) {
  Network network = parse_network(demo_cfg(), "demo.cfg");
  load_weights(encode_weights(demo_parameters()), "demo.weights", network);
  const auto cpu = make_cpu_backend(network);
  for (unsigned seed = 2; seed < 7; ++seed) {
    const Scene scene = demo_scene(seed);
    const auto found = detect(network, *cpu, scene.picture, 0.5F);
    EXPECT_TRUE(found_exactly(scene, found)) << "seed " << seed;
    EXPECT_FALSE(found_exactly(demo_scene(seed + 100), found)) << "seed " << seed;
  }
  const Scene scene = demo_scene(7);
  EXPECT_TRUE(found_exactly(scene, detect(network, *cpu, resize(scene.picture, 640, 400), 0.5F)));
  EXPECT_TRUE(detect(network, *cpu, Image(64, 64), 0.5F).empty());
}

TEST(Features, AreEqualInTheThreeLanguages) {
  EXPECT_STREQ(minidark_features_c(), minidark_features_cxx());
  EXPECT_STREQ(minidark_features_c(), minidark_features_cuda());
}

#if CV_VERSION_MAJOR == 4

// OpenCV gives a row for each box: its place and size, its objectness, and each class's score,
// which it makes zero under this threshold.
constexpr float kOpenCvThreshold = 0.2F;

void expect_same_boxes(const Layer& layer, const std::vector<Detection>& ours,
                       const cv::Mat& theirs) {
  ASSERT_EQ(ours.size(), static_cast<std::size_t>(theirs.rows) * layer.classes);
  auto detection = ours.begin();
  for (int row = 0; row < theirs.rows; ++row) {
    const auto* fields = theirs.ptr<float>(row);
    const Box box = detection->box;
    ASSERT_LT(relative_error({box.x, box.y, box.width, box.height}, {fields, fields + kObjectness}),
              1e-4)
        << "box " << row;
    for (int id = 0; id < layer.classes; ++id, ++detection) {
      const float score = fields[kFirstClass + id];
      if (score == 0 && detection->score < kOpenCvThreshold + 1e-4) continue;
      ASSERT_NEAR(detection->score, score, 1e-4 * score) << "box " << row << ", class " << id;
    }
  }
}

void expect_agreement_with_opencv(const Sample& sample, int expected_heads) {
  cv::dnn::Net net = cv::dnn::readNetFromDarknet(sample.cfg.data(), sample.cfg.size(),
                                                 sample.weights.data(), sample.weights.size());
  const Shape in = sample.network.input;
  net.setInput(cv::Mat(sample.input, true).reshape(1, {1, in.channels, in.height, in.width}));
  const auto cpu = run_on_cpu(sample);
  int heads = 0;
  for (int i = 0; i < static_cast<int>(sample.network.layers.size()); ++i) {
    const Layer& layer = sample.network.layers[i];
    if (layer.kind != LayerKind::yolo) continue;
    ++heads;
    std::vector<cv::Mat> theirs;
    net.forward(theirs, {"conv_" + std::to_string(i - 1), "yolo_" + std::to_string(i)});
    const auto* raw = theirs[0].ptr<float>();
    const double error = relative_error(cpu->output(i - 1), {raw, raw + theirs[0].total()});
    std::printf("layer %d: relative error %.2g\n", i - 1, error);
    EXPECT_LT(error, 1e-4);
    expect_same_boxes(layer, decode_yolo(layer, cpu->output(i), in, 0), theirs[1]);
  }
  EXPECT_EQ(heads, expected_heads);
}

#endif

TEST(Cpu, AgreesWithOpenCv) {
#if CV_VERSION_MAJOR == 4
  expect_agreement_with_opencv(Sample(tiny_cfg()), 2);
  expect_agreement_with_opencv(Sample(every_layer_cfg()), 1);
#else
  GTEST_SKIP() << "needs OpenCV 4 with its dnn module";
#endif
}

}  // namespace
}  // namespace minidark
