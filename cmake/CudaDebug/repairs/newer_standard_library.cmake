# CMake puts the host compiler's library folders on C++ link lines. Those of an older GCC would hide
# the libstdc++ that the C++ files need, while the newer one serves both.

_cuda_debug_use(base/hooks base/messages project/variables)
_cuda_debug_hook(_cuda_debug_link_newer_standard_library directory)
_cuda_debug_reads(variables CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES CMAKE_CUDA_IMPLICIT_LINK_DIRECTORIES)

function(_cuda_debug_link_newer_standard_library context)
  set(gcc_folder "/gcc/[^/;]+/([0-9.]+)(;|$)")
  string(REGEX MATCH "${gcc_folder}" found "${CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES}")
  set(cxx_gcc "${CMAKE_MATCH_1}")
  set(folders "${CMAKE_CUDA_IMPLICIT_LINK_DIRECTORIES}")
  if(found AND folders MATCHES "${gcc_folder}" AND CMAKE_MATCH_1 VERSION_LESS cxx_gcc)
    foreach(folder IN LISTS folders)
      if(EXISTS "${folder}/libstdc++.so" AND NOT EXISTS "${folder}/libcudart_static.a")
        list(REMOVE_ITEM folders "${folder}")
      endif()
    endforeach()
    _cuda_debug_note("C++ programs link the libstdc++ of GCC ${cxx_gcc}, the newer of the two")
    _cuda_debug_assign(CMAKE_CUDA_IMPLICIT_LINK_DIRECTORIES "${folders}")
  endif()
endfunction()
