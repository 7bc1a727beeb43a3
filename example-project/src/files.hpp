#pragma once

#include <string>

namespace minidark {

// Both throw std::runtime_error with the path and the system's reason.
std::string read_file(const std::string& path);
void write_file(const std::string& path, const std::string& bytes);

std::string lower_case(std::string text);

}  // namespace minidark
