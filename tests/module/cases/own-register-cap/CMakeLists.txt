cmake_minimum_required(VERSION 3.25)
project(p LANGUAGES CXX CUDA)
add_library(kernels STATIC ../rdc-off/main.cu ../rdc-off/one.cu)
target_compile_options(kernels PRIVATE -maxrregcount=96)
