#include <algorithm>
#include <cmath>
#include <limits>
#include <sstream>
#include <stdexcept>

#include "files.hpp"
#include "image.hpp"

#ifdef OPENCV
#include <opencv2/core.hpp>
#include <opencv2/imgcodecs.hpp>
#endif

namespace minidark {
namespace {

[[noreturn]] void fail(const std::string& file, const std::string& problem) {
  throw std::runtime_error(file + ": " + problem);
}

unsigned char to_byte(float value) {
  return static_cast<unsigned char>(std::lround(std::clamp(value, 0.0F, 1.0F) * 255));
}

// Visits the samples in the order of a file: pixel by pixel, a pixel's channels together.
template <class Visit>
void for_each_sample(Shape shape, Visit visit) {
  for (int y = 0; y < shape.height; ++y) {
    for (int x = 0; x < shape.width; ++x) {
      for (int channel = 0; channel < 3; ++channel) visit(channel, y, x);
    }
  }
}

// A number in a PPM's text, or -1.
int read_number(std::istream& in) {
  while ((in >> std::ws).peek() == '#')
    in.ignore(std::numeric_limits<std::streamsize>::max(), '\n');
  int number = -1;
  return in >> number ? number : -1;
}

// P2 and P3 are text, P5 and P6 binary; P2 and P5 are grey.
Image decode_ppm(const std::string& bytes, const std::string& file) {
  const bool binary = bytes[1] >= '5';
  const int channels = bytes[1] == '3' || bytes[1] == '6' ? 3 : 1;
  std::istringstream in(bytes.substr(2));
  const int width = read_number(in);
  const int height = read_number(in);
  const int white = read_number(in);
  if (width < 1 || height < 1 || white < 1 || white > 65535) {
    fail(file, "a PPM header needs a width, a height and a largest value from 1 to 65535");
  }
  if (3.0 * width * height > kMaxElements) fail(file, "the picture is too large");

  const int sample_size = binary && white > 255 ? 2 : 1;
  const std::streamsize needed = std::streamsize{sample_size} * channels * width * height;
  // One blank ends the header. A CRLF counts as one only if its LF cannot be the first sample.
  if (in.get() == '\r' && in.peek() == '\n' && in.rdbuf()->in_avail() > needed) in.get();
  const std::string size = std::to_string(width) + "x" + std::to_string(height);
  if (in.rdbuf()->in_avail() < needed)
    fail(file, "is cut off before the end of its " + size + " pixels");

  Image image(width, height);
  int sample = 0;
  for_each_sample(image.shape, [&](int channel, int y, int x) {
    if (channel < channels) {
      sample = binary ? in.get() : read_number(in);
      if (sample_size == 2) sample = sample * 256 + in.get();
    }
    if (sample < 0 || sample > white) {
      fail(file, "the pixel at " + std::to_string(x) + "," + std::to_string(y) +
                     " is missing or not from 0 to " + std::to_string(white));
    }
    image.at(channel, y, x) = static_cast<float>(sample) / static_cast<float>(white);
  });
  return image;
}

std::string encode_ppm(const Image& image) {
  std::string bytes = "P6\n" + std::to_string(image.shape.width) + " " +
                      std::to_string(image.shape.height) + "\n255\n";
  for_each_sample(image.shape, [&](int channel, int y, int x) {
    bytes += static_cast<char>(to_byte(image.at(channel, y, x)));
  });
  return bytes;
}

#ifdef OPENCV

constexpr const char* kDefaultExtension = ".png";

// OpenCV orders the channels blue, green, red.
Image decode_other(const std::string& bytes, const std::string& file) {
  const std::vector<unsigned char> buffer(bytes.begin(), bytes.end());
  const cv::Mat picture = cv::imdecode(buffer, cv::IMREAD_COLOR);
  if (picture.empty()) fail(file, "is damaged, or not a JPEG, PNG or PPM picture");
  if (3.0 * picture.cols * picture.rows > kMaxElements) fail(file, "the picture is too large");
  Image image(picture.cols, picture.rows);
  for_each_sample(image.shape, [&](int channel, int y, int x) {
    image.at(channel, y, x) = static_cast<float>(picture.at<cv::Vec3b>(y, x)[2 - channel]) / 255;
  });
  return image;
}

std::string encode_other(const Image& image, const std::string& extension,
                         const std::string& file) {
  if (!cv::haveImageWriter(extension)) fail(file, "end the name with .png, .jpg or .ppm");
  cv::Mat picture(image.shape.height, image.shape.width, CV_8UC3);
  for_each_sample(image.shape, [&](int channel, int y, int x) {
    picture.at<cv::Vec3b>(y, x)[2 - channel] = to_byte(image.at(channel, y, x));
  });
  std::vector<unsigned char> buffer;
  if (!cv::imencode(extension, picture, buffer)) fail(file, "OpenCV could not encode it");
  return {buffer.begin(), buffer.end()};
}

#else

constexpr const char* kDefaultExtension = ".ppm";

Image decode_other(const std::string& /*bytes*/, const std::string& file) {
  fail(file, "is not a PPM picture; convert it, or build with OpenCV to read JPEG and PNG");
}

std::string encode_other(const Image& /*image*/, const std::string& /*extension*/,
                         const std::string& file) {
  fail(file, "end the name with .ppm, or build with OpenCV to write JPEG and PNG");
}

#endif

}  // namespace

Image decode_image(const std::string& bytes, const std::string& file) {
  if (bytes.empty()) fail(file, "is empty");
  const std::string magic = bytes.substr(0, 2);
  const bool is_ppm = magic == "P2" || magic == "P3" || magic == "P5" || magic == "P6";
  return is_ppm ? decode_ppm(bytes, file) : decode_other(bytes, file);
}

std::string encode_image(const Image& image, const std::string& file) {
  const std::string extension = lower_case(file.substr(std::min(file.rfind('.'), file.size())));
  return extension == ".ppm" ? encode_ppm(image) : encode_other(image, extension, file);
}

const char* default_image_extension() { return kDefaultExtension; }

}  // namespace minidark
