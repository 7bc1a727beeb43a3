include("${source_dir}/model_cudnn.cmake")
model_cudnn("${scratch}/cudnn/include/cudnn.h" "${scratch}/cudnn/lib/libcudnn.so" 9.1.0 90100 ${nvcc_major})
set(ENV{CUDNN_ROOT} "${scratch}/cudnn")
configure("-DFEATURES=GPU;CUDNN")
build(library)
execute("${CMAKE_COMMAND}" --install "${build_dir}" --config Debug --prefix prefix)
expect_success()
file(READ "${scratch}/prefix/lib/cmake/features/library.cmake" exported)
expect_text("${exported}" HAS "INTERFACE_COMPILE_OPTIONS \"-O3\"" LACKS "${scratch}" CUDA_DEBUG_MANAGED)

set(source_dir "${source_dir}/consumer")
if(clang_compiles_cuda)
  unset(ENV{CUDACXX})
endif()
configure(FRESH PLAIN -DCMAKE_PREFIX_PATH=${scratch}/prefix -DCudaDebug_DIR=${product}/cmake)
build()
run(app)
expect_output(HAS "GPU cudaSuccess" "cuDNN 90100")

# The toolkit's own libraries are found from the build tree too.
built_file(app app)
file(
  READ_ELF
  "${app}"
  RUNPATH
  run_path
  RPATH
  old_run_path
)
list(APPEND run_path ${old_run_path})
list(TRANSFORM run_path APPEND /libcudart_static.a)
file(GLOB runtime ${run_path})
expect_text("${runtime}" HAS libcudart_static)
