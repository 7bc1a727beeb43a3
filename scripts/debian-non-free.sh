# shellcheck shell=bash
# Sourced. Leaves the caller in $work/debs, where "${apt[@]}" download reads Debian 12's non-free
# section. Changes none of the system's apt sources.

# shellcheck disable=SC2016 # apt expands this, not the shell.
mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Codename: bookworm' 'Origin: Debian' | sort -u | sed -n 1p)
if [[ -z $mirror ]]; then
  echo "dev: CUDA 11.8 comes from Debian 12. Use that system or its container, after apt-get update." >&2
  exit 2
fi

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
chmod 755 "$work"
mkdir -p "$work"/{lists/partial,cache/archives/partial,debs,root}
echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror bookworm non-free" >"$work/sources.list"
apt=(apt-get -qq -o "Dir::Etc::sourcelist=$work/sources.list" -o Dir::Etc::sourceparts=-
  -o "Dir::State::lists=$work/lists" -o "Dir::Cache=$work/cache")
"${apt[@]}" update

cd "$work/debs" || exit
