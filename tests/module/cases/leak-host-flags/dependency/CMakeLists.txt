# Only this directory can see the imported target.
add_library(vendor::math INTERFACE IMPORTED)
set_property(TARGET vendor::math PROPERTY INTERFACE_COMPILE_OPTIONS -Os -Werror=return-type)
add_library(wrapper INTERFACE)
target_link_libraries(wrapper INTERFACE vendor::math)
