need_nvcc()
configure(-DCudaDebug_ARCHITECTURES=75,80 -DCudaDebug_NATIVE_ONLY=ON)
expect_output(HAS "found no GPU")
expect_command(main.cu HAS sm_75 sm_80)

use_model_gpu(8.6 99.0)
configure()
expect_command(main.cu HAS sm_86 CUDA_DEBUG_NATIVE_ONLY LACKS sm_75 sm_80 --threads)
build(app)
expect_output(HAS "sm_86[^\n]*-dlink")

set(config Release)
configure()
expect_command(main.cu HAS sm_75 sm_80 LACKS sm_86)
