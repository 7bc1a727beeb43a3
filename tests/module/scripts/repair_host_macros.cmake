expect_flags(Release "-D _CRTDBG_MAP_ALLOC -Xcompiler /D_CRTDBG_MAP_ALLOC=1,/W4" "-Xcompiler /W4")
