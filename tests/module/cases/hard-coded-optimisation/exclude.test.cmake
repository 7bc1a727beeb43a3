configure(-Wno-dev "-DCudaDebug_EXCLUDE=flags;app")
expect_command(in_flags HAS -O3 LACKS "${G}" -O0)
expect_command(app.dir LACKS "${G}")
expect_command(in_options HAS "${G}")

configure(-DCudaDebug_EXCLUDE=in_options)
expect_command(in_options HAS -O3 LACKS "${G}")
expect_command(in_flags HAS "${G}")
