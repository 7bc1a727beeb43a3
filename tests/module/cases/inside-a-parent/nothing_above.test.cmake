configure(PLAIN -DMODULE=${module} -DCMAKE_CUDA_HOST_COMPILER=$ENV{CXX})
expect_output(LACKS "Toolkit:.*Toolkit:")
expect_command("first.dir|second.dir" HAS "${G}" LACKS -O3)
expect_command(app.dir HAS -O3 LACKS "${G}" -O0)
