#pragma once

#include <string>
#include <vector>

namespace minidark {

struct Arguments {
  std::vector<std::string> paths;
  std::string backend;  // Empty: the GPU's own kernels if there is a GPU, else the CPU.
  std::string out;
  float threshold = 0.5F;
  int runs = 20;
};

// Each prints its result, or throws.
void run_info(const Arguments& arguments);
void run_demo(const Arguments& arguments);
void run_detect(const Arguments& arguments);
void run_layers(const Arguments& arguments);
void run_bench(const Arguments& arguments);

}  // namespace minidark
