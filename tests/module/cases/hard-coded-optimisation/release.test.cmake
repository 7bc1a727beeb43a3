set(config Release)
expect_same_commands_as_plain(. -DCMAKE_CUDA_ARCHITECTURES=75 -DCMAKE_CUDA_HOST_COMPILER=$ENV{CXX})
