configure()
expect_output(HAS "Fixed: +kept /utf-8")
build()
