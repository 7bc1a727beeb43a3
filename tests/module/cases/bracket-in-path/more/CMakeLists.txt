add_library(more STATIC more.cu)
