expect_same_commands_as_plain(.)
expect_output(HAS "CUDA is not enabled" "Left out: +GPU")
configure(-DCudaDebug_WITH_GPU=ON STOPS feature-missing)
