cmake_minimum_required(VERSION 3.25)
project(p LANGUAGES NONE)
include(ptx.cmake)
