cmake_minimum_required(VERSION 3.25)
project(documented_examples LANGUAGES CXX CUDA)

# The targets that the reference's examples speak of.
add_library(detector STATIC ../awkward/main.cpp)
add_executable(app ../awkward/main.cpp)
add_executable(detector_tests ../gpu-tests/program.cpp)
include("${EXAMPLES}")
