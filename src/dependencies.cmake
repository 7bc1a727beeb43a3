# Finds the tool's libraries and sets CUDA_DEBUG_TOOL_MISSING to the names of those not found.
set(CUDA_DEBUG_TOOL_MISSING "")

foreach(package IN ITEMS CLI11 fmt nlohmann_json pugixml)
  find_package(${package} CONFIG QUIET)
  if(NOT ${package}_FOUND)
    list(APPEND CUDA_DEBUG_TOOL_MISSING ${package})
  endif()
endforeach()

find_package(Threads REQUIRED)

# Makes CudaDebugTool::<name> of a library whose CMake package is missing or differs between
# distributions. Static archives are named first, so that the program needs no more to run.
function(_cuda_debug_tool_find name header)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "FILES;LINKS;DEFINITIONS")
  find_path(CudaDebugTool_${name}_INCLUDE_DIR ${header} PATH_SUFFIXES utf8cpp)
  set(library "")
  if(arg_FILES)
    find_library(CudaDebugTool_${name}_LIBRARY NAMES ${arg_FILES} NAMES_PER_DIR)
    set(library "${CudaDebugTool_${name}_LIBRARY}")
  endif()
  if(NOT CudaDebugTool_${name}_INCLUDE_DIR OR (arg_FILES AND NOT library))
    set(CUDA_DEBUG_TOOL_MISSING ${CUDA_DEBUG_TOOL_MISSING} ${name} PARENT_SCOPE)
  elseif(NOT TARGET CudaDebugTool::${name})
    set(target CudaDebugTool::${name})
    add_library(${target} INTERFACE IMPORTED)
    target_include_directories(${target} INTERFACE "${CudaDebugTool_${name}_INCLUDE_DIR}")
    target_link_libraries(${target} INTERFACE ${library} ${arg_LINKS})
    target_compile_definitions(${target} INTERFACE ${arg_DEFINITIONS})
  endif()
endfunction()

_cuda_debug_tool_find(utfcpp utf8.h)
if(WIN32)
  _cuda_debug_tool_find(pcre2 pcre2.h FILES pcre2-8-static pcre2-8 DEFINITIONS PCRE2_STATIC)
  _cuda_debug_tool_find(
    libuv
    uv.h
    FILES uv_a libuv uv
    LINKS advapi32 dbghelp iphlpapi ole32 psapi shell32 user32 userenv ws2_32
  )
else()
  _cuda_debug_tool_find(pcre2 pcre2.h FILES libpcre2-8.a pcre2-8)
  _cuda_debug_tool_find(libuv uv.h FILES uv_a libuv.a uv LINKS Threads::Threads ${CMAKE_DL_LIBS} rt)
endif()
