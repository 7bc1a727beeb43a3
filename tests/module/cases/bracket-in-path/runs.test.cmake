# The harness passes lists, which an open bracket would upset, so this test runs CMake by itself.
# CMake's own Makefiles do not build in such a folder.
if(NOT multi_config)
  set(generator Ninja)
endif()
set(folder "${scratch}/a[b")
file(COPY "${source_dir}/" DESTINATION "${folder}")
file(COPY "${product}/cmake" DESTINATION "${folder}")
file(CREATE_LINK "${folder}/build" "${build_dir}" SYMBOLIC)

function(configure_there setting)
  execute_process(
    COMMAND
      "${CMAKE_COMMAND}" -G "${generator}" -S . -B build -DCMAKE_BUILD_TYPE=Debug "${setting}"
      -DCMAKE_EXPORT_COMPILE_COMMANDS=ON
      -DCMAKE_PROJECT_TOP_LEVEL_INCLUDES=cmake/CudaDebugConfig.cmake
    WORKING_DIRECTORY "${folder}"
    OUTPUT_QUIET
    ERROR_VARIABLE errors
  )
  expect_text("${errors}" LACKS "CMake Error|CudaDebug")
endfunction()

configure_there(-DCudaDebug_FOCUS=)
expect_command("main.cu|second.cu|more.cu" HAS "${G}" LACKS " -O3 ")
build()
run(app)

configure_there(-DCudaDebug_FOCUS=second.cu)
expect_command(second.cu HAS "${G}")
expect_command("main.cu|more.cu" LACKS "${G}")

configure_there(-DCudaDebug_EXCLUDE=more)
expect_command(more.cu LACKS "${LINES}")
