# What an expert would write in place of CudaDebug_FOCUS: -G on the one file FOCUS, and line
# information for the others, whose device code nvcc then optimises.
file(GLOB sources "${PROJECT_SOURCE_DIR}/src/gpu/*.cu")
set_source_files_properties(${sources} PROPERTIES COMPILE_OPTIONS -lineinfo)
set_source_files_properties("${PROJECT_SOURCE_DIR}/${FOCUS}" PROPERTIES COMPILE_OPTIONS -G)
