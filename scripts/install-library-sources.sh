#!/usr/bin/env bash
# Unpacks Debian 13's sources of the libraries that src/downloads.cmake would download
# and compile; the versions are the same. The system's own apt settings stay as they are.
# Usage: install-library-sources.sh PREFIX
set -euo pipefail
# shellcheck disable=SC2016
mirror() { apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | head -n 1; }
[[ -n $(mirror) ]] || apt-get -qq update
[[ -n $(mirror) ]] || { echo "dev: this needs Debian's apt sources" >&2 && exit 2; }

mkdir -p "$1/apt/lists/partial"
cd "$1/apt"
keyring=/usr/share/keyrings/debian-archive-keyring.gpg
echo "deb-src [signed-by=$keyring] $(mirror) trixie main" >sources.list
apt=(
  apt-get -qq -o "Dir::Etc::SourceList=$PWD/sources.list" -o Dir::Etc::SourceParts=/dev/null
  -o "Dir::State::Lists=$PWD/lists" -o "Dir::Cache=$PWD" -o "APT::Sandbox::User=$(id -un)"
)
"${apt[@]}" update
for package in libuv1 pcre2 pugixml utfcpp; do
  "${apt[@]}" source --only-source --download-only --tar-only "$package"
  mkdir "../${package%1}"
  tar --extract --strip-components=1 --directory "../${package%1}" --file "$package"_*.orig.tar.gz
done
cd ..
rm -r apt
