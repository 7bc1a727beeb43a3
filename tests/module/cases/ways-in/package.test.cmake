# From a CPack archive, unpacked somewhere else.
execute("${CMAKE_COMMAND}" -S "${product}" -B product -G "${generator}" -DCudaDebug_BUILD_TOOL=OFF)
expect_success()
cmake_path(REPLACE_FILENAME CMAKE_COMMAND cpack OUTPUT_VARIABLE cpack)
execute("${cpack}" --config product/CPackConfig.cmake -C Debug -B archives)
expect_success()
file(GLOB archive "${scratch}/archives/*.tar.gz")
file(ARCHIVE_EXTRACT INPUT "${archive}" DESTINATION "${scratch}/my prefix")
file(GLOB prefix "${scratch}/my prefix/*")

configure(PLAIN -DWAY=find_package "-DCMAKE_PREFIX_PATH=${prefix}")
expect_output(HAS "leaked: .. policy: ..\n" "VS Code: ")
expect_command(main.cu HAS "${G}")
build()
