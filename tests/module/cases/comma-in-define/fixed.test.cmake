configure()
expect_command(host.cpp HAS " -DTILE=4,8 ")
build()
