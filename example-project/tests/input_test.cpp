#include <gtest/gtest.h>

#include <cmath>
#include <functional>

#include "files.hpp"
#include "image.hpp"
#include "support.hpp"
#include "weights.hpp"

namespace minidark {
namespace {

using namespace std::string_literals;
using Floats = std::vector<float>;

void expect_error(const std::function<void()>& action, const std::string& expected) {
  std::string message = "no error";
  try {
    action();
  } catch (const std::runtime_error& error) {
    message = error.what();
  }
  EXPECT_NE(message.find(expected), std::string::npos) << message << "\nlacks: " << expected;
}

void expect_bad_cfg(const std::string& text, const char* expected) {
  expect_error([&] { parse_network(text, "a.cfg"); }, expected);
}

// The layers start on line 5.
void expect_bad_layers(const char* layers, const char* expected) {
  expect_bad_cfg("[net]\nwidth=8\nheight=6\nchannels=3\n"s + layers, expected);
}

TEST(Cfg, ReadsTheShapesOfTiny) {
  const Network network = parse_network(tiny_cfg(), "tiny.cfg");
  ASSERT_EQ(network.layers.size(), 24U);
  EXPECT_EQ(to_string(network.layers[16].output), "3x2x255");
  EXPECT_EQ(to_string(network.layers[20].output), "6x4x384");
  std::size_t parameters = 0;
  for (const Layer& layer : network.layers) parameters += parameter_count(layer);
  EXPECT_EQ(parameters, 8858734U);
}

TEST(Cfg, ReadsAFileAsPeopleSaveIt) {
  const Network network = parse_network(
      "\xEF\xBB\xBF[Net]\r\n\tWIDTH = 8 # pixels\r\n; "
      "old\r\nheight=6\r\nchannels=3\r\nbatch=64\r\n\r\n"
      "[ conv "
      "]\r\nfilters=4\r\nsize=3\r\npad=1\r\ngroups=1\r\nstopbackward=1\r\nactivation=Leaky\r\n"
      "[route]\rlayers = -1, 0,",
      "a.cfg");
  ASSERT_EQ(network.layers.size(), 2U);
  EXPECT_EQ(network.layers[0].activation, Activation::leaky);
  EXPECT_EQ(to_string(network.layers[1].output), "8x6x8");
}

TEST(Cfg, SaysWhereItIsWrong) {
  expect_bad_cfg("", "a.cfg: needs [net]");
  expect_bad_cfg("[\0n\0"s, "a.cfg is not UTF-8");
  expect_bad_cfg("width=8", "a.cfg:1: expected a [section]");
  expect_bad_cfg("[maxpool]\n[maxpool]", "a.cfg:1: [maxpool]: the first section must be [net]");
  expect_bad_cfg("[net]\nwidth=8\n[maxpool]", "a.cfg:1: [net]: height needs");
  expect_bad_layers("[maxpool]\n[lstm]", "a.cfg:6: [lstm]: unknown layer");
  expect_bad_layers("[maxpool", "a.cfg:5: expected a [section]");
  expect_bad_layers("[maxpool]\nsize=", "a.cfg:6: [maxpool]: size has no value");
  expect_bad_layers("[maxpool]\nsize=2x", "a.cfg:6: [maxpool]: size needs a number, not '2x'");
  expect_bad_layers("[maxpool]\nsize=2.5", "a.cfg:6: [maxpool]: size needs a whole number");
  expect_bad_layers("[maxpool]\nsize=99999999999", "size needs a whole number up to");
  expect_bad_layers("[maxpool]\nstride=0", "stride needs one whole number of at least 1");
  expect_bad_layers("[maxpool]\nsize=2\nsize=3", "size is set differently on line 7");
  expect_bad_layers("[conv]\nfliters=2", "a.cfg:6: [conv]: fliters=2 is misspelt");
  expect_bad_layers("[conv]\ngroups=3", "groups=3 is misspelt or not supported");
  expect_bad_layers("[conv]\nactivation=mish", "a.cfg:6: [conv]: unknown activation 'mish'");
  expect_bad_layers("[conv]\nsize=7", "size is larger than the input, 8x6x3");
  expect_bad_layers("[upsample]\nstride=1000000", "needs more than 2^30 values");
  expect_bad_layers("[route]\nlayers=-1", "-1 is not a layer before this one");
  expect_bad_layers("[maxpool]\n[route]\nlayers=1", "1 is not a layer before this one");
  expect_bad_layers("[maxpool]\n[route]", "needs layers=");
  expect_bad_layers("[maxpool]\n[upsample]\n[route]\nlayers=0,1", "cannot join 8x6x3 and 16x12x3");
  expect_bad_layers("[maxpool]\n[conv]\n[shortcut]\nfrom=0", "cannot add 8x6x3 to 8x6x1");
  expect_bad_layers("[yolo]\nnum=2\nanchors=1,2", "anchors needs a width and a height");
  expect_bad_layers("[yolo]\nanchors=1,2\nmask=1", "a.cfg:7: [yolo]: mask must be");
  expect_bad_layers("[yolo]\nanchors=1,2\nclasses=2", "the layer before needs filters=7");
}

// Layer 1 has a bias, a scale, a mean, a variance and a weight.
Network loaded(const std::string& weights) {
  Network network = parse_network(
      "[net]\nwidth=1\nheight=1\nchannels=1\n[maxpool]\n[conv]\nbatch_normalize=1", "a.cfg");
  load_weights(weights, "a.weights", network);
  return network;
}

TEST(Weights, ReadsBothHeaders) {
  const std::string current = encode_weights({3, 4, 1, 4, 5});
  std::string old = current.substr(0, 16) + current.substr(20);
  old[4] = 1;
  for (const std::string& bytes : {current, old}) {
    const Layer layer = loaded(bytes).layers[1];
    EXPECT_NEAR(layer.weights.at(0), 10, 1e-4);
    EXPECT_NEAR(layer.biases.at(0), 1, 1e-4);
  }
}

TEST(Weights, SaysWhereTheyAreWrong) {
  const std::string good = encode_weights({3, 4, 1, 4, 5});
  expect_error([&] { loaded(""); }, "a.weights: ends at byte 0, 12 short of the end of the header");
  expect_error([&] { loaded(good.substr(0, 30)); }, "the batch norm of layer 1");
  expect_error([&] { loaded(good.substr(0, 39)); },
               "ends at byte 39, 1 short of the end of the weights of layer 1 (.cfg line 6)");
  expect_error([&] { loaded(good + "more"); }, "4 bytes are left");
  expect_error([&] { loaded("<!DOCTYPE html><html>Not Found</html>"); }, "is not a darknet");
  expect_error([&] { loaded(encode_weights({3, 4, 1, -4, 5})); }, "layer 1 (.cfg line 6) has a");
  expect_error([&] { loaded(encode_weights({3, 4, 1, 4, NAN})); }, "layer 1 (.cfg line 6) has a");
}

TEST(Picture, ReadsEachFormOfPpm) {
  for (const std::string& bytes : {
           "P6\n2 1\n255\n\xFF\0\x33\0\xFF\0"s,
           "P6\r\n# made by hand\r\n2 1\r\n255\r\n\xFF\0\x33\0\xFF\0"s,
           "P6 2 1 1000 \x03\xE8\0\0\0\xC8\0\0\x03\xE8\0\0"s,
           "P3\n2 # wide\n1\n5\n5 0 1\n0 5 0"s,
       }) {
    const Image image = decode_image(bytes, "a.ppm");
    EXPECT_EQ(image.shape.width, 2);
    EXPECT_EQ(image.values, (Floats{1, 0, 0, 1, 0.2F, 0})) << bytes;
  }
  // A first sample that looks like a blank is still a sample.
  EXPECT_EQ(decode_image("P5 1 1 10\n\n", "a.pgm").values, (Floats{1, 1, 1}));
  EXPECT_EQ(decode_image("P5 1 1 10\r\n", "a.pgm").values, (Floats{1, 1, 1}));
}

TEST(Picture, SaysWhatIsWrong) {
  const auto expect_bad = [](const std::string& bytes, const char* expected) {
    expect_error([&] { decode_image(bytes, "a.ppm"); }, expected);
  };
  expect_bad("", "a.ppm: is empty");
  expect_bad("some text", "PPM picture");
  expect_bad("P6\n-2 1\n255\n", "a PPM header needs");
  expect_bad("P6\n2 1\n255\nabc", "cut off before the end of its 2x1 pixels");
  expect_bad("P6\n99999 99999\n255\n", "too large");
  expect_bad("P3\n2 1\n5\n1 1 1 1 9 1", "the pixel at 1,0");
  expect_error([] { encode_image(Image(1, 1), "a.docx"); }, "a.docx: end the name with");
  expect_error([] { read_file("absent.ppm"); }, "cannot read absent.ppm");
}

TEST(Picture, KeepsItsColoursThroughAFile) {
  Image image(16, 8);
  draw_box(image, {0.5F, 0.5F, 0.5F, 0.5F}, {1, 0.2F, 0});
  EXPECT_EQ(image.at(0, 2, 4), 1);
  EXPECT_EQ(image.at(0, 4, 8), 0);
  for (const std::string& name : {"A.PPM"s, "a"s + default_image_extension()}) {
    EXPECT_EQ(decode_image(encode_image(image, name), name).values, image.values) << name;
  }
}

TEST(Picture, ReadsAndWritesJpeg) {
#ifdef OPENCV
  Image red(16, 8);
  std::fill_n(red.values.begin(), area(red.shape), 1.0F);
  const std::string bytes = encode_image(red, "a.jpg");
  EXPECT_EQ(bytes.substr(0, 2), "\xFF\xD8");
  EXPECT_LT(relative_error(decode_image(bytes, "a.jpg").values, red.values), 0.02);
#else
  GTEST_SKIP() << "built without OpenCV";
#endif
}

}  // namespace
}  // namespace minidark
