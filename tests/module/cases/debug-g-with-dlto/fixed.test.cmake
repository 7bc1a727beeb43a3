need_nvcc()
configure()
expect_output(HAS "Debug drops link-time optimisation")
build()
expect_output(HAS " -G [^\n]*-dlink" LACKS " -dlto|lto_")

set(config Release)
configure()
expect_command(main.cu HAS lto_)
