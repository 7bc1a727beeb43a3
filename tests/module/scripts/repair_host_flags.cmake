expect_flags(Release "-Ofast -Os" "-Xcompiler=-Ofast -Xcompiler=-Os")
expect_flags(Release "-Werror -Wall -Werror" "-Xcompiler=-Werror -Wall -Xcompiler=-Werror")
expect_flags(Release "-Werror=return-type" "-Xcompiler=-Werror=return-type")
expect_flags(Release "--param x=1" "-Xcompiler=--param,x=1")
expect_flags(Release "-Wall -Wpedantic -pedantic-errors" "-Wall")
expect_flags(Release "-iquote a --sysroot b" "-Xcompiler=-iquote,a -Xcompiler=--sysroot,b")

pretend(cuda_msvc TRUE)
expect_flags(Release "/utf-8 /DX -MP" "-Xcompiler=/utf-8 -DX -Xcompiler=-MP")

# A -Werror that was handed to the host compiler does not take the next item for its value.
_cuda_debug_command(command ${context} options Debug)
_cuda_debug_fix_shell(${command} "-Wall -Werror" UNIX)
expect_equal("${left_open}" FALSE)
