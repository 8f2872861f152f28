# Runs with $key set and, on stdin, a tar of a recipe and its sources.
# Prints the folder of that key's build, after making it if it is not there.
# An entry comes and goes by one rename, so no run ever sees a part of one.
# shellcheck shell=sh disable=SC2012,SC2154
set -e
cache=${XDG_CACHE_HOME:-$HOME/.cache}/edit-parity
mkdir -p "$cache/builds" "$cache/work"
cache=$(cd "$cache" && pwd -P)

if [ ! -d "$cache/builds/$key" ]; then
  work=$(mktemp -d "$cache/work/XXXXXXXX")
  trap 'cd /; rm -rf "$work"' EXIT
  out=$work/$key
  mkdir "$work/sources" "$work/tmp" "$out"
  cd "$work/sources"
  (cd .. && tar -xmof -)
  TMPDIR=$work/tmp out=$out /bin/sh -e ../recipe </dev/null 2>&1
  # This fails if another run got there first, with the same result.
  mv "$out" "$cache/builds/" 2>/dev/null || [ -d "$cache/builds/$key" ]

  # Keep the 300 builds last used, and clear away what killed runs left.
  touch -c "$cache/builds/$key"
  ls -t "$cache/builds" | tail -n +301 | while read -r old; do
    mv "$cache/builds/$old" "$work/tmp/" 2>/dev/null || true
  done
  find "$cache/work" -mindepth 1 -maxdepth 1 -mmin +720 -exec rm -rf {} + 2>/dev/null || true
fi
touch -c "$cache/builds/$key" 2>/dev/null || true
printf '\n%s' "$cache/builds/$key"
