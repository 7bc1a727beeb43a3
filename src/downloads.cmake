# Builds from source those of the tool's libraries that CUDA_DEBUG_TOOL_MISSING names. Nothing of
# theirs is installed. To work offline, unpack one and set FETCHCONTENT_SOURCE_DIR_<NAME>.
include(FetchContent)

# Sets `source` to the unpacked archive, whose own CMakeLists.txt is not read.
function(_cuda_debug_tool_download name archive sha256)
  FetchContent_Declare(
    ${name}
    URL "https://github.com/${archive}.tar.gz"
    URL_HASH SHA256=${sha256}
    SOURCE_SUBDIR
    none
  )
  FetchContent_MakeAvailable(${name})
  FetchContent_GetProperties(${name} SOURCE_DIR source)
  return(PROPAGATE source)
endfunction()

function(_cuda_debug_tool_headers target folder)
  add_library(${target} INTERFACE IMPORTED)
  target_include_directories(${target} INTERFACE "${folder}")
endfunction()

function(_cuda_debug_tool_subproject name library)
  add_subdirectory("${source}" "${FETCHCONTENT_BASE_DIR}/${name}-build" EXCLUDE_FROM_ALL SYSTEM)
  add_library(CudaDebugTool::${name} ALIAS ${library})
endfunction()

block(SCOPE_FOR VARIABLES)
  set(BUILD_SHARED_LIBS OFF)
  set(CMAKE_UNITY_BUILD OFF)

  if("CLI11" IN_LIST CUDA_DEBUG_TOOL_MISSING)
    _cuda_debug_tool_download(
      CLI11
      CLIUtils/CLI11/archive/v2.7.2
      46eef3101da70852ec7af026e09d485ccee81813331c8c6052d39344443b83da
    )
    _cuda_debug_tool_headers(CLI11::CLI11 "${source}/include")
  endif()

  if("fmt" IN_LIST CUDA_DEBUG_TOOL_MISSING)
    _cuda_debug_tool_download(
      fmt
      fmtlib/fmt/archive/12.2.0
      8b852bb5aa6e7d8564f9e81394055395dd1d1936d38dfd3a17792a02bebd7af0
    )
    foreach(target IN ITEMS fmt::fmt fmt::fmt-header-only)
      _cuda_debug_tool_headers(${target} "${source}/include")
      target_compile_definitions(${target} INTERFACE FMT_HEADER_ONLY=1)
    endforeach()
  endif()

  if("nlohmann_json" IN_LIST CUDA_DEBUG_TOOL_MISSING)
    _cuda_debug_tool_download(
      nlohmann_json
      nlohmann/json/archive/v3.12.0
      4b92eb0c06d10683f7447ce9406cb97cd4b453be18d7279320f7b2f025c10187
    )
    _cuda_debug_tool_headers(nlohmann_json::nlohmann_json "${source}/include")
  endif()

  if("utfcpp" IN_LIST CUDA_DEBUG_TOOL_MISSING)
    _cuda_debug_tool_download(
      utfcpp
      nemtrif/utfcpp/archive/refs/tags/v4.0.5
      ffc668a310e77607d393f3c18b32715f223da1eac4c4d6e0579a11df8e6b59cf
    )
    _cuda_debug_tool_headers(CudaDebugTool::utfcpp "${source}/source")
  endif()

  if("pugixml" IN_LIST CUDA_DEBUG_TOOL_MISSING)
    _cuda_debug_tool_download(
      pugixml
      zeux/pugixml/archive/refs/tags/v1.14
      610f98375424b5614754a6f34a491adbddaaec074e9044577d965160ec103d2e
    )
    add_library(cuda-debug-pugixml STATIC EXCLUDE_FROM_ALL "${source}/src/pugixml.cpp")
    target_include_directories(cuda-debug-pugixml SYSTEM PUBLIC "${source}/src")
    add_library(pugixml::pugixml ALIAS cuda-debug-pugixml)
  endif()

  if("pcre2" IN_LIST CUDA_DEBUG_TOOL_MISSING)
    _cuda_debug_tool_download(
      pcre2
      PCRE2Project/pcre2/releases/download/pcre2-10.46/pcre2-10.46
      8d28d7f2c3b970c3a4bf3776bcbb5adfc923183ce74bc8df1ebaad8c1985bd07
    )
    set(PCRE2_BUILD_PCRE2GREP OFF)
    set(PCRE2_BUILD_TESTS OFF)
    set(PCRE2_SHOW_REPORT OFF)
    set(PCRE2_SUPPORT_JIT ON CACHE BOOL "Compile patterns to machine code")
    set(PCRE2_SUPPORT_JIT ON)
    _cuda_debug_tool_subproject(pcre2 pcre2-8-static)
  endif()

  if("libuv" IN_LIST CUDA_DEBUG_TOOL_MISSING)
    _cuda_debug_tool_download(
      libuv
      libuv/libuv/archive/refs/tags/v1.50.0
      b1ec56444ee3f1e10c8bd3eed16ba47016ed0b94fe42137435aaf2e0bd574579
    )
    set(LIBUV_BUILD_SHARED OFF CACHE BOOL "Build libuv as a shared library too")
    _cuda_debug_tool_subproject(libuv uv_a)
  endif()
endblock()
set(CUDA_DEBUG_TOOL_MISSING "")
