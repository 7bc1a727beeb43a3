include(../AddUnittests.cmake)

add_unittests(
  presets
  ENVIRONMENT "PRESETS_SCHEMA=${CMAKE_ROOT}/Help/manual/presets/schema.json"
)
