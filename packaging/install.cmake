# share/CudaDebug mirrors the repository, so the module finds its files the same way in both.
install(DIRECTORY cmake include presets templates DESTINATION share/CudaDebug)
install(DIRECTORY include/ DESTINATION include)
install(DIRECTORY docs DESTINATION share/doc/CudaDebug)
install(FILES README.md DESTINATION share/doc/CudaDebug)

include(CMakePackageConfigHelpers)
set(version_file "${PROJECT_BINARY_DIR}/CudaDebugConfigVersion.cmake")
write_basic_package_version_file("${version_file}" COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)
install(FILES "${version_file}" DESTINATION share/cmake/CudaDebug)
install(
  FILES packaging/forward.cmake
  DESTINATION share/cmake/CudaDebug
  RENAME CudaDebugConfig.cmake
)

set(CPACK_GENERATOR TGZ)
if(WIN32)
  set(CPACK_GENERATOR ZIP)
endif()
set(CPACK_SOURCE_IGNORE_FILES "/[.]git/" "/build/")
set(CPACK_VERBATIM_VARIABLES TRUE)
include(CPack)
