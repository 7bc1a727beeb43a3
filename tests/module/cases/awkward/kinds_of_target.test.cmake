configure()
expect_command("[.]cu[.]o|as_cuda" HAS "${G}" LACKS -O3)
expect_command(no_cuda HAS -O2 LACKS -O0)
build()

configure("-DCudaDebug_FOCUS=generated.cu;configured.cu;inherits;unity")
expect_command("generated.cu|configured.cu|inherits.*[.]cu|unity.dir" HAS "${G}")
expect_command("objects.dir|generated.dir.*kernel" HAS "${LINES}" LACKS "${G}")
