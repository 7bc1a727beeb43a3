cmake_path(REPLACE_FILENAME CMAKE_COMMAND ctest OUTPUT_VARIABLE ctest)
set(
  ctest
  "${ctest}"
  --test-dir
  "${build_dir}"
  -C
  Debug
)
configure("-DTOOLS=memcheck;racecheck")
build()

execute(${ctest})
expect_success()
expect_output(HAS "echo [. *]+Skipped" "Suite.Passes.memcheck [. *]+Skipped" "Old [. *]+Not Run .Disabled.")
set(ENV{CUDA_DEBUG_REQUIRE_GPU} 1)
execute(${ctest} -R ^echo$)
expect_output(HAS "echo [. *]+Failed")

use_model_gpu(9.0 99.0)
set(ENV{MODEL_FAULTY_TOOL} racecheck)
execute(${ctest} --verbose)
expect_output(
  HAS
  "<two words><a.b><><--version>"
  "<--gtest_filter=Sizes/Suite.Each/0>"
  "echo [. ]+Passed"
  "echo.memcheck [. ]+Passed"
  "echo.racecheck [. *]+Failed"
  "fails [. *]+Failed"
)
execute(${ctest} -N -L sanitizer)
expect_output(HAS "Total Tests: 5")
execute(${ctest} --show-only=json-v1 -R ^Suite.Passes$)
expect_output(HAS RESOURCE_LOCK "\"gpu\"")

configure(-DTOOLS=leakcheck STOPS bad-argument)
