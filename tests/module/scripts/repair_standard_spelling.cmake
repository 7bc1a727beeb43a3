expect_flags(Release "-std=gnu++17 -std=c99" "-std=c++17")
expect_flags(Release "-std=gnu++2a -std=c++1z" "-std=c++20 -std=c++17")
