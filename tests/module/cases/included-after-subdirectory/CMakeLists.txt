cmake_minimum_required(VERSION 3.18)
project(included_after_subdirectory LANGUAGES CXX CUDA)
add_subdirectory(../hard-coded-optimisation/flags flags)
include("${MODULE}")
