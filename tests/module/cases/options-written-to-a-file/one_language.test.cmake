# The way that the reference's limits give.
configure()
file(READ "${build_dir}/options-Debug.txt" options)
expect_equal("${options}" -Wall)
