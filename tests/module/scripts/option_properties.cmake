# Seeded command lines. Each option is "<as written>|<what Debug makes of it>": nothing that a mend
# does not name is lost, split or reordered, and mending twice changes nothing.
set(
  options
  "-Wall|="
  "-DPLAIN=1|="
  "-D SPACED|="
  "-I 'my dir'|="
  "-include pre.h|="
  "-DQ='\"a -O3 b\"'|="
  "-DB=x[0]|="
  "-DP=100%|="
  "-DV='v<a>'|="
  "-Xlinker -O1|="
  "-Xptxas -v|="
  "-Xcompiler '-fPIC -pthread'|="
  "-Xcudafe --diag_suppress=177|="
  "-gencode arch=compute_75,code=sm_75|="
  "--expt-relaxed-constexpr|="
  "-Werror all-warnings|="
  "-O3|"
  "--optimize 2|"
  "-lineinfo|"
  "-Xptxas -O3|"
  "-Xcompiler=-Ofast|"
  "-Xcompiler '-Wextra -O2 -Wshadow'|-Xcompiler '-Wextra -Wshadow'"
  "--ptxas-options -w,-O2|--ptxas-options -w"
)

function(arguments_of out text)
  _cuda_debug_encode(text "${text}")
  _cuda_debug_shell_arguments(arguments "${text}" UNIX)
  set(${out} "${arguments}" PARENT_SCOPE)
endfunction()

# The arguments that CMake would make of mended leaves.
function(arguments_of_leaves out leaves)
  set(all "")
  foreach(leaf IN LISTS leaves)
    _cuda_debug_read_leaf(guard words "${leaf}")
    if(words MATCHES "^SHELL:(.*)$")
      _cuda_debug_shell_arguments(words "${CMAKE_MATCH_1}" UNIX)
    endif()
    list(APPEND all ${words})
  endforeach()
  set(${out} "${all}" PARENT_SCOPE)
endfunction()

foreach(round RANGE 1 150)
  set(line "")
  set(debug_line "")
  pick(length 1 3 6 9)
  foreach(position RANGE 1 ${length})
    pick(option ${options})
    string(REGEX REPLACE "^(.*)[|]=$" "\\1|\\1" option "${option}")
    string(REGEX MATCH "^(.*)[|](.*)$" option "${option}")
    string(APPEND line " ${CMAKE_MATCH_1}")
    string(APPEND debug_line " ${CMAKE_MATCH_2}")
  endforeach()
  arguments_of(written "${line}")
  arguments_of(expected "${debug_line}")

  # Our splitting agrees with CMake's.
  separate_arguments(reference UNIX_COMMAND "${line}")
  _cuda_debug_decode(decoded "${written}")
  expect_equal("${decoded}" "${reference}")

  _cuda_debug_encode(text "${line}")
  _cuda_debug_mend_shell("${text}" UNIX Release)
  expect_equal("${mended_text}" "${text}")
  _cuda_debug_mend_shell("${text}" UNIX Debug)
  set(once "${mended_text}")
  _cuda_debug_shell_arguments(actual "${once}" UNIX)
  expect_equal("${actual}" "${expected}" "${line}")
  _cuda_debug_mend_shell("${once}" UNIX Debug)
  expect_equal("${mended_text}" "${once}")

  # The same options as a list, bare or inside an expression.
  pick(guard "%@" "$<$<COMPILE_LANGUAGE:CUDA>:%@>" "$<IF:$<CONFIG:Release>,-DOTHER,$<1:%@>>")
  string(REPLACE ">" "$<ANGLE-R>" escaped "${reference}")
  string(REPLACE "%@" "${escaped}" value "${guard}")
  _cuda_debug_flatten(leaves "${value}")
  _cuda_debug_mend_leaves("${leaves}" target Debug)
  arguments_of_leaves(actual "${mended_leaves}")
  expect_equal("${actual}" "${expected}" "${value}")
endforeach()
