# How one file of the module includes another.

# _cuda_debug_use(<folder>/<file>...): includes each once.
function(_cuda_debug_use)
  foreach(name IN LISTS ARGN)
    get_property(included GLOBAL PROPERTY "_cuda_debug ${name}" SET)
    if(NOT included)
      set_property(GLOBAL PROPERTY "_cuda_debug ${name}" TRUE)
      include("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../${name}.cmake")
    endif()
  endforeach()
endfunction()

# Includes every file of each folder, in alphabetical order.
function(_cuda_debug_use_folders)
  cmake_path(GET CMAKE_CURRENT_FUNCTION_LIST_DIR PARENT_PATH top)
  string(REGEX REPLACE "([][*?])" "[\\1]" literal "${top}")
  foreach(folder IN LISTS ARGN)
    file(GLOB names RELATIVE "${top}" "${literal}/${folder}/*.cmake")
    list(TRANSFORM names REPLACE "[.]cmake$" "")
    _cuda_debug_use(${names})
  endforeach()
endfunction()
