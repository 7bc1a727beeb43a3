need_nvcc()
configure(-DCudaDebug_MAX_REGISTERS=64 -DCudaDebug_FOCUS=main.cu)
expect_command(main.cu HAS "maxrregcount=64" LACKS "maxrregcount=96")
expect_command(one.cu HAS "maxrregcount=96" LACKS "maxrregcount=64")
