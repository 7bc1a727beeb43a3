foreach(flags IN ITEMS "O3" "-Wall oops" "--expt-relaxed-constexpr true")
  expect_flags(Release "${flags}" "${flags}")
  expect_text("${facts}" HAS " error stray-word")
endforeach()
