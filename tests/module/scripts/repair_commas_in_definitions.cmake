expect_flags(Release "-DTILE=4,8" "-DTILE=\"4\\\\,8\"")
expect_kept(Release "-DA=1,B=2")
