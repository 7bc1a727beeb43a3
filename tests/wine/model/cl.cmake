# MODEL of cl.exe: it says who it is, to CMake, to nvcc.exe and in its banner.
include("${CMAKE_CURRENT_LIST_DIR}/identify.cmake")

message("Microsoft (R) C/C++ Optimizing Compiler Version ${cl_version} for x64")
if("$ENV{MODEL_COMMAND_LINE}" MATCHES "tmpxft")
  print(
    "__NV_CPLUSPLUS 199711L"
    "__NV_X86_64__"
    "__NV_MSC_VER ${msc_version}"
    "__NV_MSVC_LANG 201402L"
    "__NV_MSC_FULL_VER ${msc_version}33130"
  )
endif()
