configure()
expect_command(main.cu HAS -DKEPT -DFROM_FLAGS "-Xcompiler -Wall" LACKS _CRTDBG_MAP_ALLOC)
expect_command(host.cpp HAS "-D_CRTDBG_MAP_ALLOC=1" "-D _CRTDBG_MAP_ALLOC" -DFROM_FLAGS)
