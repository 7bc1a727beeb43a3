#!/bin/bash
# MODEL of cl.exe: the real clang-cl, made to identify as the MSVC that MODEL_MSC_VER names.
version=${MODEL_MSC_VER:-1929}
version=${version:0:2}.${version:2}.30133
if (($# == 0)); then
  echo "Microsoft (R) C/C++ Optimizing Compiler Version $version for x64" >&2
  exit 0
fi

# Sources go after "--", or clang-cl reads a path such as /opt/x.cpp as an option.
options=() sources=()
for word in "$@"; do
  if [[ $word =~ ^/.*\.(c|cc|cpp|cxx|cu)$ && -f $word ]]; then
    sources+=("$word")
  elif [[ $word != -- ]]; then
    options+=("$word")
  fi
done
exec "@LLVM@/clang-cl" --target=x86_64-pc-windows-msvc "-fms-compatibility-version=$version" \
  -U__clang__ -Wno-unused-command-line-argument -imsvc "@SDK@/include" \
  "${options[@]}" ${sources[0]:+--} "${sources[@]}"
