cmake_minimum_required(VERSION 3.25)
project(definitions LANGUAGES CUDA)
add_definitions(-Xptxas=-O3)
add_executable(app ../../plain/main.cu)
