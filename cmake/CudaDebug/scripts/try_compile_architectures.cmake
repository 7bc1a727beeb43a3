# Included by try_compile() projects. Their toolchain file has just set its own list again; this
# uncovers the normalised one that they were given as a cache entry.
if(DEFINED CACHE{CMAKE_CUDA_ARCHITECTURES})
  unset(CMAKE_CUDA_ARCHITECTURES)
endif()
