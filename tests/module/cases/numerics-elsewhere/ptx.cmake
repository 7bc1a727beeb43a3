set(source "${CMAKE_SOURCE_DIR}/../match-numerics/axpy.cu")
add_custom_command(
  OUTPUT axpy.ptx
  COMMAND ${NVCC} -ccbin ${HOST} -ptx ${source}
  DEPENDS ${source}
)
add_custom_target(ptx ALL DEPENDS axpy.ptx)
