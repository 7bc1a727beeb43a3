include("${MODULE}")
add_library(second STATIC ../../rdc-off/one.cu)
