set(awkward "a;b [c \\ %3B | \"d\" \${e} @f@ é\n")

_cuda_debug_encode(encoded "${awkward}")
expect_text("${encoded}" LACKS "[][|\\]")
_cuda_debug_decode(decoded "${encoded}")
expect_equal("${decoded}" "${awkward}")

_cuda_debug_escape_json(json "${awkward}")
string(JSON read GET "[\"${json}\"]" 0)
expect_equal("${read}" "${awkward}")

_cuda_debug_cmake_string(quoted "${awkward}")
cmake_language(EVAL CODE "set(read ${quoted})")
expect_equal("${read}" "${awkward}")

_cuda_debug_encode(flags "-I\"C:\\Program Files\\x\" -DA=\\\"b\\\" C:\\y")
_cuda_debug_shell_arguments(arguments "${flags}" WINDOWS)
_cuda_debug_decode(arguments "${arguments}")
expect_equal("${arguments}" "-IC:\\Program Files\\x;-DA=\"b\";C:\\y")
