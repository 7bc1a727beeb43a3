# <build>/cuda-debug-findings.json: the errors, warnings and fixes of one configure, for programs to
# read. docs/reference.md has its format.

_cuda_debug_use(base/store base/text)

function(_cuda_debug_add_finding severity id message fix)
  _cuda_debug_json_members(members severity id message fix)
  _cuda_debug_add_text(findings.items ",\n  {${members}}")
endfunction()

function(_cuda_debug_write_findings)
  _cuda_debug_get(items findings.items)
  string(REGEX REPLACE "^,\n" "\n" items "${items}")
  if(NOT CMAKE_SCRIPT_MODE_FILE)
    set(file "${CMAKE_BINARY_DIR}/cuda-debug-findings.json")
    file(WRITE "${file}" "{\"version\": 1, \"findings\": [${items}\n]}\n")
  endif()
endfunction()
