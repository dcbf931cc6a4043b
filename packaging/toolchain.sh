# shellcheck shell=bash
# What the scripts that build for other platforms share. They run in the top folder.

target_dir=${CARGO_TARGET_DIR:-$PWD/target}
conda_toolchain=$target_dir/cross-toolchain

fail() {
  echo "$0: $*" >&2
  exit 1
}

package_version() {
  sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml
}

has_target() {
  [ -d "$(rustc --print target-libdir --target "$1")" ]
}

# Once rustup has failed on a machine, it is not waited for again.
add_target() {
  [ ! -d "$conda_toolchain" ] && timeout 300 rustup target add "$1" >/dev/null 2>&1
}

# Puts conda-forge's Rust on the path, with a package that provides a folder of it.
use_conda_toolchain() {
  local package=$1 folder=$2 verb=create
  if [ ! -d "$conda_toolchain/$folder" ]; then
    command -v micromamba >/dev/null || fail "rustup could not add the target, and micromamba is missing"
    [ -d "$conda_toolchain" ] && verb=install
    micromamba $verb --yes --quiet --prefix "$conda_toolchain" --channel conda-forge \
      rust=1.96.0 "$package=1.96.0" >/dev/null
  fi
  PATH=$conda_toolchain/bin:$PATH
}

# Makes `cargo` able to build for a target.
use_target() {
  has_target "$1" || add_target "$1" || use_conda_toolchain "rust-std-$1" "lib/rustlib/$1"
}

# Prints flags that keep the builder's home folder out of the messages in a published program.
remap_flags() {
  echo "--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}=cargo"
}
