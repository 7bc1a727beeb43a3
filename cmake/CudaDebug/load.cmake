# Defines every function of the module, and does nothing else: scripts and tests include it too.

cmake_policy(VERSION 3.25)

block(SCOPE_FOR VARIABLES)
  # A checkout's own path may hold characters that a glob would read as a pattern.
  string(REGEX REPLACE "([][*?])" "[\\1]" root "${CMAKE_CURRENT_LIST_DIR}")
  foreach(
    area
    IN
    ITEMS core options toolchain architectures rules flags checks msvc features testing ide
  )
    file(GLOB files RELATIVE "${CMAKE_CURRENT_LIST_DIR}" "${root}/${area}/*.cmake")
    foreach(file IN LISTS files)
      include("${CMAKE_CURRENT_LIST_DIR}/${file}")
    endforeach()
  endforeach()
endblock()
