#!/usr/bin/env bash
# Unpacks compute-sanitizer 11.8 from Debian 12's non-free section into PREFIX.
# Usage: install-sanitizer-11.8.sh PREFIX
set -euo pipefail
prefix=$1

# shellcheck source=scripts/debian-non-free.sh
source "$(dirname "$0")/debian-non-free.sh"
"${apt[@]}" download nvidia-cuda-toolkit
dpkg-deb --fsys-tarfile nvidia-cuda-toolkit_*.deb | tar -x -C ../root --wildcards '*/compute-sanitizer*'
mkdir -p "$prefix/bin"
cp -a ../root/usr/bin/compute-sanitizer ../root/usr/lib/nvidia-cuda-toolkit/compute-sanitizer/*.so "$prefix/bin/"
