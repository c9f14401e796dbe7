# Functions that install the programs which the CI scripts need.

tools=${XDG_CACHE_HOME:-$HOME/.cache}/mines-ci

# need_debian PROGRAM:PACKAGE... installs the package of each missing program.
need_debian() {
  local pair missing=() sudo=()
  for pair in "$@"; do
    command -v "${pair%%:*}" >/dev/null || missing+=("${pair#*:}")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  [ "$(id -u)" = 0 ] || sudo=(sudo)
  "${sudo[@]}" apt-get update -qq
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "${missing[@]}" >/dev/null
}

# need_conda PROGRAM VERSION puts that version on the PATH. Without micromamba
# it uses the one that is already there.
need_conda() {
  local prefix=$tools/$1-$2
  if [ ! -x "$prefix/bin/$1" ] && command -v micromamba >/dev/null; then
    micromamba create -y -q -p "$prefix" -c conda-forge --no-deps "$1=$2"
  fi
  PATH=$prefix/bin:$PATH
  command -v "$1" >/dev/null || { echo "install $1 $2, or micromamba to have it fetched" >&2; return 1; }
}
