_cuda_debug_use(toolchain/find_toolkit)
set(toolkits "${CMAKE_CURRENT_BINARY_DIR}/toolkits")

function(check)
  read_members(found)
  read_array(variables "${example}" set)
  foreach(
    variable
    IN
    ITEMS CUDAToolkit_ROOT PATH CUDA_PATH CUDA_HOME CUDA_ROOT CONDA_PREFIX CUDACXX
  )
    unset(ENV{${variable}})
  endforeach()
  foreach(variable IN LISTS variables)
    foreach(name IN ITEMS nvcc nvcc.exe)
      file(WRITE "${toolkits}/${variable}/bin/${name}" "")
      file(
        CHMOD
        "${toolkits}/${variable}/bin/${name}"
        PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE
      )
    endforeach()
    string(REPLACE "/PATH" "/PATH/bin" folder "/${variable}")
    set(ENV{${variable}} "${toolkits}${folder}")
  endforeach()
  _cuda_debug_choose_cuda_compiler()
  expect_text("${chosen_compiler}" HAS "/toolkits/${found}/bin/nvcc")
endfunction()
for_each_example(toolkit_search)
file(REMOVE_RECURSE "${toolkits}")
