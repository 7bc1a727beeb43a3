#!/usr/bin/env bash
# Installs those of the named Debian or Ubuntu packages that are missing.
# Usage: install-debian-packages.sh PACKAGE...
set -euo pipefail
if ! command -v dpkg-query >/dev/null; then
  echo "dev: this is not Debian or Ubuntu. Install the equivalents of: $*" >&2
  echo "dev: then run: cmake --workflow --preset debug-x64" >&2
  exit 2
fi

missing=()
for package in "$@"; do
  [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] ||
    missing+=("$package")
done
((${#missing[@]})) || exit 0

echo "dev: installing with apt-get: ${missing[*]}" >&2
apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=600)
((EUID == 0)) || apt=(sudo "${apt[@]}")
"${apt[@]}" update >&2
"${apt[@]}" install --no-install-recommends "${missing[@]}" >/dev/null
