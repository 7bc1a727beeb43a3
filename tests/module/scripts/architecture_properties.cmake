# Seeded lists: normalising twice changes nothing, and each architecture asked for is in the result.
foreach(round RANGE 1 200)
  set(text "")
  set(asked "")
  pick(length 1 2 3 5)
  foreach(position RANGE 1 ${length})
    pick(number 75 80 86 89 90 100 120)
    string(REGEX REPLACE "(.)$" ".\\1" dotted ${number})
    pick(
      word
      ${number}
      ${dotted}
      ${dotted}+PTX
      sm_${number}
      Compute_${number}
      ${number}-real
      ${number}-virtual
      sm_30..sm_${number}
      "${number} 100f"
      "Hopper ${number}"
      "all ${number}"
    )
    pick(separator "," " " ", " "SEMICOLON")
    string(REPLACE "SEMICOLON" ";" separator "${separator}")
    string(APPEND text "${word}${separator}")
    list(APPEND asked ${number})
  endforeach()

  _cuda_debug_parse_architectures(${context} "${text}" "")
  set(once "${architectures}")
  expect_equal("${architecture_problem}" "" "${text}")
  expect_text("${once};" HAS "^([0-9]+[af]?(-real|-virtual)?.)+$")
  _cuda_debug_architecture_numbers(numbers ${context} "${once}")
  list(REMOVE_ITEM asked ${numbers})
  expect_equal("${asked}" "" "lost from ${text}")
  _cuda_debug_parse_architectures(${context} "${once}" "")
  expect_equal("${architectures}" "${once}" "${text}")
endforeach()
