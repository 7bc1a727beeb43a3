# MODEL of MSBuild.exe: it prints what CMake's probing projects would, and builds nothing.
include("${CMAKE_CURRENT_LIST_DIR}/identify.cmake")

print(
  "Build started."
  "VCTargetsPath=$ENV{MODEL_VC_TARGETS}"
  "CMAKE_C_COMPILER=$ENV{MODEL_CL}"
  "CMAKE_CXX_COMPILER=$ENV{MODEL_CL}"
  "CMAKE_CUDA_COMPILER=$ENV{MODEL_NVCC}"
)
if(language STREQUAL "CUDA")
  get_filename_component(tools "$ENV{MODEL_CL}" DIRECTORY)
  set(ENV{PATH} "${tools};$ENV{PATH}")
  execute_process(COMMAND "$ENV{MODEL_NVCC}" --use-local-env --dryrun CMakeCUDACompilerId.cu)
  print("link.exe /OUT:CompilerIdCUDA.exe cudart_static.lib")
endif()
