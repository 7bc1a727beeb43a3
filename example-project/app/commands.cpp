#include "commands.hpp"

#include <algorithm>
#include <cstdio>
#include <filesystem>
#include <stdexcept>

#include "demo.hpp"
#include "files.hpp"
#include "noise.hpp"
#include "weights.hpp"

namespace minidark {
namespace {

// A back end that was asked for by name is never swapped for another.
const BackendType& choose_backend(const std::string& name) {
  if (!name.empty() && !backend_type(name).needs_gpu) return backend_type(name);
  const GpuStatus gpu = gpu_status();
  if (gpu.usable) return backend_type(name.empty() ? "cuda" : name);
  if (!name.empty()) {
    throw std::runtime_error("no GPU (" + gpu.description + "); use --backend cpu");
  }
  std::printf("No GPU (%s); using the CPU.\n", gpu.description.c_str());
  return backend_type("cpu");
}

Network read_network(const std::string& cfg) { return parse_network(read_file(cfg), cfg); }

// The paths are the .cfg, the .weights and the picture. Classes without a name print as numbers.
std::vector<Detection> detect_in_file(const Arguments& arguments,
                                      const std::vector<std::string>& names) {
  const std::vector<std::string>& paths = arguments.paths;
  for (const std::string& path : paths) {
    std::error_code absent;
    if (std::filesystem::equivalent(path, arguments.out, absent)) {
      throw std::runtime_error("--out would overwrite " + path + "; choose another name");
    }
  }
  Network network = read_network(paths[0]);
  load_weights(read_file(paths[1]), paths[1], network);
  Image image = decode_image(read_file(paths[2]), paths[2]);
  const BackendType& backend = choose_backend(arguments.backend);
  auto detections = detect(network, *backend.make(network), image, arguments.threshold);

  std::printf("%zu found by the %s back end\n", detections.size(), backend.name);
  const auto width = static_cast<float>(image.shape.width);
  const auto height = static_cast<float>(image.shape.height);
  const std::array<Colour, 5> colours = {{{1, 0, 0}, {0, 1, 0}, {1, 1, 0}, {0, 1, 1}, {1, 0, 1}}};
  for (const auto& [box, id, score] : detections) {
    const std::string name = names.empty() ? "class " + std::to_string(id) : names.at(id);
    std::printf("  %-9s %3.0f%%  centre %.0f,%.0f  size %.0fx%.0f\n", name.c_str(), 100 * score,
                box.x * width, box.y * height, box.width * width, box.height * height);
    draw_box(image, box, colours[id % colours.size()]);
  }
  if (!arguments.out.empty()) {
    write_file(arguments.out, encode_image(image, arguments.out));
    std::printf("Wrote %s\n", arguments.out.c_str());
  }
  return detections;
}

}  // namespace

void run_detect(const Arguments& arguments) { detect_in_file(arguments, {}); }

// Goes through real files, so the demo also leaves an example of each input for `detect`.
void run_demo(const Arguments& arguments) {
  const std::filesystem::path folder =
      arguments.paths.empty() ? "minidark-demo" : arguments.paths[0];
  std::filesystem::create_directories(folder);
  const std::string stem = (folder / "shapes").string();
  Arguments files = arguments;
  files.paths = {stem + ".cfg", stem + ".weights", stem + default_image_extension()};
  files.out = stem + "-found" + default_image_extension();

  const Scene scene = demo_scene(1);
  write_file(files.paths[0], demo_cfg());
  write_file(files.paths[1], encode_weights(demo_parameters()));
  write_file(files.paths[2], encode_image(scene.picture, files.paths[2]));
  if (!found_exactly(scene, detect_in_file(files, demo_class_names()))) {
    throw std::runtime_error("these are not the shapes that were drawn");
  }
  std::printf("All %zu shapes were found where they were drawn.\n", scene.shapes.size());
}

void run_layers(const Arguments& arguments) {
  const Network network = read_network(arguments.paths[0]);
  std::size_t total = 0;
  int index = 0;
  for (const Layer& layer : network.layers) {
    std::printf("%3d %-14s %14s -> %s\n", index++, name_of(layer.kind),
                to_string(layer.input).c_str(), to_string(layer.output).c_str());
    total += parameter_count(layer);
  }
  std::printf("%d layers, %zu parameters\n", index, total);
}

void run_bench(const Arguments& arguments) {
  Network network = read_network(arguments.paths[0]);
  load_weights(encode_weights(seeded_parameters(network, 1)), "seeded weights", network);
  std::vector<float> input;
  Noise(2).append(input, elements(network.input), 0, 1);
  const BackendType& type = choose_backend(arguments.backend);
  const auto backend = type.make(network);
  backend->forward(input);  // The first pass also loads the kernels.
  std::vector<double> times(arguments.runs);
  for (double& time : times) time = backend->forward(input);
  std::sort(times.begin(), times.end());
  std::printf("%s: median %.3f ms, fastest %.3f ms, %d runs\n", type.name, times[times.size() / 2],
              times[0], arguments.runs);
}

}  // namespace minidark
