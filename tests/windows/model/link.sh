#!/bin/sh
# The real lld-link, told where the modelled libraries are.
exec "@LLVM@/lld-link" "/libpath:@SDK@/lib" "$@"
