# A project of its own, run by `./dev matrix wine`.
cmake_minimum_required(VERSION 3.25)
project(CudaDebugWineTests LANGUAGES NONE)
enable_testing()
include(../AddUnittests.cmake)

if(NOT DEFINED ENV{CUDA_DEBUG_TEST_WINDOWS_TOOLS})
  message(FATAL_ERROR "The Windows tools are missing. Run: ./dev matrix wine")
endif()

add_unittests(
  wine
  SETUP machine.py
  ENVIRONMENT
    "WINEPREFIX=${CMAKE_CURRENT_BINARY_DIR}/machine"
    "PYTHONPATH=${CMAKE_CURRENT_SOURCE_DIR}/../windows"
)
