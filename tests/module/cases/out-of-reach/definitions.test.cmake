need_nvcc()
set(source_dir "${source_dir}/definitions")
configure(WARNS conflict-outside-cmake)
expect_output(HAS "add_definitions.* has -Xptxas -O3 -lineinfo -Ofast, which")
