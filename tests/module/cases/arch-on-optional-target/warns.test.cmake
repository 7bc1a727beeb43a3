configure(WARNS unsupported-architecture)
expect_output(HAS "in old")
build()
configure(-DCudaDebug_EXCLUDE=old)
