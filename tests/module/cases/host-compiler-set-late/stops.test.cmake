use_old_nvcc()
configure(STOPS host-compiler-set-late)
expect_output(HAS "before project")
