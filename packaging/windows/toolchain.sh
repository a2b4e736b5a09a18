# shellcheck shell=bash
# What the builds for Windows share. It is sourced at the repository's root.

target=x86_64-pc-windows-gnu
mingw=x86_64-w64-mingw32

fail() {
  printf '%s: %s\n' "$0" "$1" >&2
  exit 1
}

command -v cargo >/dev/null || fail "cargo is not on PATH. Install Rust: https://rustup.rs"
for tool in "$mingw-gcc" "$mingw-windres" zip; do
  command -v "$tool" >/dev/null ||
    fail "$tool is missing. On Debian, install gcc-mingw-w64-x86-64-win32 and zip."
done

std=()
if [[ ! -d $(rustc --print target-libdir --target "$target") ]]; then
  [[ -d $(rustc --print sysroot)/lib/rustlib/src/rust/library ]] ||
    fail "Rust has no $target target. Install it with: rustup target add $target
or, with conda-forge's Rust, its package rust-src."
  export RUSTC_BOOTSTRAP=1
  std=(-Zbuild-std)
fi

metadata=$(cargo metadata --locked --format-version 1 --no-deps)
built=$(grep -o '"target_directory":"[^"]*' <<<"$metadata" | cut -d'"' -f4)/$target/release
version=$(grep -o '"version":"[^"]*' <<<"$metadata" | head -1 | cut -d'"' -f4)

# Takes the program's name, and then any options for the compiler.
compile() {
  cargo rustc --locked --release "${std[@]}" --target "$target" --package "$1" --bin "$1" -- "${@:2}"
}

with_crlf() { sed 's/$/\r/'; }

# Takes the program's name, its read-me, and any folders to put beside them.
pack() {
  local folder=target/windows/$1 archive=$1-$version-windows.zip
  rm -rf "$folder" "target/windows/$archive"
  mkdir -p "$folder"
  cp -R "$built/$1.exe" "${@:3}" "$folder"
  with_crlf <"$2" >"$folder/read-me.txt"
  {
    packaging/notices "$target" "$1"
    for runtime in /usr/share/doc/mingw-w64-common/copyright /usr/share/licenses/mingw*crt*/*; do
      [[ ! -f $runtime ]] || { printf '\n\n==== The MinGW-w64 runtime ====\n\n' && cat "$runtime"; }
    done
  } | with_crlf >"$folder/licences.txt"
  (cd "$folder" && zip -qr9 "../$archive" .)
  echo "The zip is target/windows/$archive"
}
