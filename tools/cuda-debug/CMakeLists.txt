cmake_minimum_required(VERSION 3.25)
project(cuda-debug LANGUAGES CXX)

option(CudaDebug_WERROR "Treat compiler warnings as errors" OFF)
option(CudaDebug_SANITIZE "Build the tool with AddressSanitizer and UBSan" OFF)
option(CudaDebug_DOWNLOAD_LIBRARIES "Download and build the libraries that the tool lacks" OFF)

include(GNUInstallDirs)
include(dependencies.cmake)
if(CUDA_DEBUG_TOOL_MISSING AND CudaDebug_DOWNLOAD_LIBRARIES)
  include(downloads.cmake)
elseif(CUDA_DEBUG_TOOL_MISSING)
  file(STRINGS debian-packages.txt packages)
  list(JOIN packages " " packages)
  list(JOIN CUDA_DEBUG_TOOL_MISSING ", " missing)
  message(
    FATAL_ERROR
    "cuda-debug needs ${missing}. On Debian or Ubuntu: apt install ${packages}\n"
    "Elsewhere, add their prefix to CMAKE_PREFIX_PATH, or pass -DCudaDebug_DOWNLOAD_LIBRARIES=ON."
  )
endif()

cmake_path(SET product_root NORMALIZE "${CMAKE_CURRENT_SOURCE_DIR}/../..")
file(STRINGS "${product_root}/cmake/CudaDebug/data/version.txt" product_version)

# The libraries' headers cost more to compile than the tool itself, so they are read few times.
if(NOT DEFINED CMAKE_UNITY_BUILD)
  set(CMAKE_UNITY_BUILD ON)
endif()

# What the tool and the launcher share. Its usage requirements carry the warnings to both.
file(GLOB support_sources CONFIGURE_DEPENDS src/support/*.cpp src/policy/*.cpp)
add_library(cuda-debug-support STATIC ${support_sources})
set_target_properties(cuda-debug-support PROPERTIES UNITY_BUILD_BATCH_SIZE 32)
# An object of its own, so that the launcher links none of CLI11 and runs none of its initialisers.
set_source_files_properties(src/support/command_line.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(cuda-debug-support PUBLIC src)
target_compile_features(cuda-debug-support PUBLIC cxx_std_17)
# Debian has no static fmt, and its header-only form doubles the time to compile a small file.
set(released "$<CONFIG:Release,RelWithDebInfo,MinSizeRel>")
target_link_libraries(
  cuda-debug-support
  PUBLIC "$<IF:${released},fmt::fmt-header-only,fmt::fmt>" nlohmann_json::nlohmann_json
  PRIVATE CLI11::CLI11 CudaDebugTool::libuv CudaDebugTool::pcre2 CudaDebugTool::utfcpp
)

if(MSVC)
  target_compile_options(cuda-debug-support PUBLIC /W4 /utf-8 /bigobj /permissive-)
  target_compile_options(cuda-debug-support PUBLIC $<$<BOOL:${CudaDebug_WERROR}>:/WX>)
  target_compile_options(
    cuda-debug-support
    PUBLIC $<$<BOOL:${CudaDebug_SANITIZE}>:/fsanitize=address>
  )
  target_compile_definitions(cuda-debug-support PUBLIC _CRT_SECURE_NO_WARNINGS)
else()
  target_compile_options(cuda-debug-support PUBLIC -Wall -Wextra -Wshadow)
  target_compile_options(cuda-debug-support PUBLIC $<$<BOOL:${CudaDebug_WERROR}>:-Werror>)
  if(CudaDebug_SANITIZE)
    set(sanitize -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
    target_compile_options(cuda-debug-support PUBLIC ${sanitize})
    target_link_options(cuda-debug-support PUBLIC ${sanitize})
  endif()
endif()

# On Windows each program gets the manifest, and from MinGW no DLL to carry along.
if(WIN32)
  target_compile_definitions(cuda-debug-support PUBLIC NOMINMAX=1)
endif()
if(MSVC)
  target_sources(cuda-debug-support INTERFACE utf8.manifest)
elseif(MINGW)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    message(
      FATAL_ERROR
      "This MinGW garbles paths that are not ASCII. Use GCC 13 or newer, or MSVC."
    )
  endif()
  enable_language(RC)
  add_library(cuda-debug-manifest OBJECT utf8.rc)
  target_include_directories(cuda-debug-manifest PRIVATE .)
  add_dependencies(cuda-debug-support cuda-debug-manifest)
  target_compile_options(cuda-debug-support PUBLIC -Wa,-mbig-obj)
  target_link_options(cuda-debug-support INTERFACE -static $<TARGET_OBJECTS:cuda-debug-manifest>)
endif()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*/*.cpp)
list(FILTER sources EXCLUDE REGEX "/src/(main|(support|policy)/[^/]*)\\.cpp$")
add_library(cuda-debug-core STATIC ${sources})
set_target_properties(cuda-debug-core PROPERTIES UNITY_BUILD_BATCH_SIZE 32)
target_link_libraries(
  cuda-debug-core
  PUBLIC cuda-debug-support cuda-debug-launcher
  PRIVATE $<IF:$<TARGET_EXISTS:pugixml::static>,pugixml::static,pugixml::pugixml> Threads::Threads
)

add_executable(cuda-debug src/main.cpp)
set_target_properties(
  cuda-debug
  PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/bin"
    UNITY_BUILD OFF
    INSTALL_RPATH_USE_LINK_PATH ON
)
target_compile_definitions(cuda-debug PRIVATE CUDA_DEBUG_VERSION="${product_version}")
target_link_libraries(cuda-debug PRIVATE cuda-debug-core)

add_subdirectory(../cuda-debug-nvcc launcher)
add_dependencies(cuda-debug cuda-debug-nvcc)

# A program in the build tree reads the checkout's data through this file; see support/product.hpp.
file(GENERATE OUTPUT "$<TARGET_FILE_DIR:cuda-debug>/cuda-debug.root" CONTENT "${product_root}")

install(TARGETS cuda-debug RUNTIME DESTINATION bin)
install(DIRECTORY signatures python DESTINATION share/CudaDebug/tools/cuda-debug)

if(PROJECT_IS_TOP_LEVEL)
  foreach(folder IN ITEMS cmake presets templates include)
    install(DIRECTORY "${product_root}/${folder}" DESTINATION share/CudaDebug)
  endforeach()

  option(CudaDebug_BUILD_TESTS "Build the tool's tests" OFF)
  if(CudaDebug_BUILD_TESTS)
    enable_testing()
    add_subdirectory("${product_root}/tests/tool" tests)
  endif()
endif()
