# model_cudnn(<header> <library> <header's version> <library's cudnnGetVersion()> <CUDA major>)
# A model of cuDNN: a header and a real shared library that know their versions and nothing else.
function(
  model_cudnn
  header
  library
  version
  number
  cuda_major
)
  string(
    REGEX REPLACE
    "^(.*)[.](.*)[.](.*)$"
    "#define CUDNN_MAJOR \\1\r\n#define CUDNN_MINOR \\2\r\n#define CUDNN_PATCHLEVEL \\3\r\n"
    macros
    "${version}"
  )
  set(text "#include <stddef.h>\nextern \"C\" size_t cudnnGetVersion();\n")
  if(version VERSION_LESS 8)
    file(WRITE "${header}" "${macros}${text}")
  else()
    string(REGEX REPLACE "cudnn([^/]*)$" "cudnn_version\\1" version_header "${header}")
    file(WRITE "${version_header}" "${macros}")
    file(WRITE "${header}" "#include \"cudnn_version.h\"\n${text}")
  endif()
  file(
    WRITE "${scratch}/cudnn.c"
    "unsigned long cudnnGetVersion(void) { return ${number}; }\n"
    "unsigned long cudnnGetCudartVersion(void) { return ${cuda_major}000; }\n"
  )
  cmake_path(GET library PARENT_PATH folder)
  cmake_path(GET library FILENAME name)
  file(MAKE_DIRECTORY "${folder}")
  execute(cc -shared -fPIC -nostdlib "-Wl,-soname,${name}" cudnn.c -o "${library}")
  expect_success()
endfunction()
