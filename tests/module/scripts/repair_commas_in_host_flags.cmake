expect_flags(Debug "-Xcompiler=-Wl,-O1" "-Xcompiler=\"-Wl\\\\,-O1\"")
