need_nvcc()
# FindCUDA itself fails under Ninja Multi-Config, and finds a system's toolkit more easily than conda's.
if(multi_config)
  set(generator Ninja)
  set(multi_config FALSE)
endif()
file(REAL_PATH "${nvcc}" root)
cmake_path(GET root PARENT_PATH root)
cmake_path(GET root PARENT_PATH root)
set(
  find_cuda
  -Wno-dev
  "-DCUDA_TOOLKIT_ROOT_DIR=${root}"
  "-DCMAKE_PREFIX_PATH=${root}/targets/x86_64-linux"
)
if(DEFINED ENV{CXX})
  list(APPEND find_cuda "-DCUDA_HOST_COMPILER=$ENV{CXX}")
endif()

configure(${find_cuda} -DCMAKE_CXX_FLAGS=-Ofast -DCUDA_VERBOSE_BUILD=ON)
expect_output(HAS "the -G that Debug lacks .find-cuda." "Debug drops -O3" LACKS "Nothing to do")
build()
expect_output(HAS " -DTEXT=.1. -G -g -O0 -Xcompiler=-O0 " LACKS "\"-Ofast| -O3 | -lineinfo ")
run(app)

# FindCUDA configures once more when it has learnt the headers.
build()
expect_output(LACKS "main.cu -c")
build()
expect_output(LACKS "Configuring done" "main.cu -c")

# Only the file whose flags change is compiled again.
configure(-DCudaDebug_FOCUS=main.cu)
build()
expect_output(HAS " -lineinfo " LACKS "main.cu -c" " -G ")
configure(-DCudaDebug_FOCUS=missing.cu STOPS focus-matches-nothing)

set(config Release)
configure(-DCudaDebug_FOCUS= -DCudaDebug_ARCHITECTURES=86)
build(other)
expect_output(HAS "\"-Ofast" " -O3 " "sm_86" LACKS " -G " "sm_80")

configure(-DCudaDebug_MATCH_NUMERICS=ON -DCUDA_NVCC_FLAGS=--fmad=true)
build(other)
expect_output(HAS " -fmad=false " LACKS "fmad=true")
