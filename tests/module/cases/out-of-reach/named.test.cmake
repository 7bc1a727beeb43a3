need_nvcc()
configure(WARNS custom-nvcc-command)
configure(-DCudaDebug_EXCLUDE=custom)

# FindCUDA itself fails under Ninja Multi-Config.
use_old_nvcc()
set(generator Ninja)
set(multi_config FALSE)
set(find_cuda -Wno-dev -DKIND=find-cuda -DCUDA_TOOLKIT_ROOT_DIR=${old_toolkit})
list(APPEND find_cuda "-DCMAKE_PREFIX_PATH=${old_toolkit}/targets/x86_64-linux")
configure(FRESH ${find_cuda} WARNS find-cuda)
configure(-DCUDA_NVCC_FLAGS_DEBUG=-G)
