add_custom_command(
  OUTPUT kernel.ptx
  COMMAND nvcc -ptx kernel.cu -o kernel.ptx
)
add_custom_target(ptx DEPENDS kernel.ptx)
