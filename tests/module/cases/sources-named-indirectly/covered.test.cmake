configure(-Wno-dev)
expect_command(second.dir HAS "${G}")
expect_command(no_extension.dir HAS "${G}")
