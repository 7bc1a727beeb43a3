configure()
expect_output(HAS "Mended: +kept /utf-8")
build()
