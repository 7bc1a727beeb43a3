expect_flags(Release "-O3 -G" "-O3 -G")
expect_text("${facts}" HAS " sure-warning release-with-device-debug")
