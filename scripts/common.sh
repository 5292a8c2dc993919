# shellcheck shell=bash
# What the scripts share: where things are, installing packages, and building.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
jobs=$(nproc)

build_packages=(g++ cmake ninja-build libboost-dev libboost-program-options-dev
  libboost-filesystem-dev librapidcheck-dev libtomlplusplus-dev libfmt-dev nlohmann-json3-dev
  libcmark-gfm-dev libcmark-gfm-extensions-dev libgumbo-dev libseccomp-dev nettle-dev
  tao-pegtl-dev zlib1g-dev libyaml-cpp-dev libminizip-dev pkg-config=pkg-config libcpp-httplib-dev
  libssl-dev libbrotli-dev libutf8proc-dev libpcre2-dev libjs-codemirror)

# Each argument is a Debian package, or PROGRAM=PACKAGE where any PROGRAM on PATH will do.
install_packages() {
  local wanted missing=() as_root=()
  for wanted in "$@"; do
    if [[ $wanted == *=* ]]; then
      command -v "${wanted%=*}" >/dev/null || missing+=("${wanted#*=}")
    elif [[ $(dpkg-query -W -f '${db:Status-Status}' "$wanted" 2>/dev/null) != installed ]]; then
      missing+=("$wanted")
    fi
  done
  ((${#missing[@]})) || return 0
  if ! command -v apt-get >/dev/null; then
    echo "This is not Debian or Ubuntu. Make sure that you have your system's packages for:" >&2
    echo "  ${missing[*]}" >&2
    return 0
  fi
  if ((EUID != 0)); then
    as_root=(sudo)
    if ! command -v sudo >/dev/null; then
      echo "There is no sudo here. As root, run: apt-get install ${missing[*]}" >&2
      exit 3
    fi
  fi
  echo "Installing: ${missing[*]}" >&2
  # One unreachable source must not stop us if the others have the packages.
  "${as_root[@]}" apt-get update -qq >&2 </dev/null || true
  for wanted in "${missing[@]}"; do
    if ! apt-cache show "$wanted" >/dev/null 2>&1; then
      echo "This release has no package $wanted. Debian 12 has all that golfjudge needs." >&2
      exit 3
    fi
  done
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null </dev/null
}

# configure FOLDER [CMAKE_OPTION...]
configure() {
  local folder=$1 generator=()
  shift
  if [[ ! -f $folder/CMakeCache.txt ]] && command -v ninja >/dev/null; then generator=(-G Ninja); fi
  cmake -S "$root" -B "$folder" "${generator[@]}" --log-level=WARNING "$@" >/dev/null
}

# Builds build/golfjudge and its headers for entries, unless no source has changed since it was last built.
build_program() {
  local stamp=$root/build/.program-built
  if [[ -x $root/build/golfjudge && -f $stamp && -z $(find "$root"/{CMakeLists.txt,reference,generators,judge,scripts/cmake} \
    -newer "$stamp" -print -quit) ]]; then
    return 0
  fi
  mkdir -p "$root/build"
  (
    flock 9
    install_packages "${build_packages[@]}"
    touch "$stamp.new"
    if [[ ! -f $root/build/build.ninja && ! -f $root/build/Makefile ]]; then
      echo "Building golfjudge. The first time takes a few minutes." >&2
      configure "$root/build" -DBUILD_TESTING=OFF
    fi
    cmake --build "$root/build" --target precompiled-headers --parallel "$jobs" >&2 </dev/null
    mv "$stamp.new" "$stamp"
  ) 9>"$root/build/.lock"
}
