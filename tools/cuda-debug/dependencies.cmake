# Finds the tool's libraries and sets CUDA_DEBUG_TOOL_MISSING to the names of those not found.
set(CUDA_DEBUG_TOOL_MISSING "")

foreach(package IN ITEMS CLI11 fmt nlohmann_json pugixml)
  find_package(${package} CONFIG QUIET)
  if(NOT ${package}_FOUND)
    list(APPEND CUDA_DEBUG_TOOL_MISSING ${package})
  endif()
endforeach()

find_package(Poco CONFIG QUIET COMPONENTS Foundation)
if(NOT TARGET Poco::Foundation)
  list(APPEND CUDA_DEBUG_TOOL_MISSING Poco)
endif()
