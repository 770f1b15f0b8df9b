# shellcheck shell=bash disable=SC2154
# The part of scripts/package for macOS: an archive with Taoyuan.app and the terminal program.

cargo build --release --locked --package taoyuan --package taoyuan-cli

archive=taoyuan-$version-macos-$(uname -m)
contents=$stage/$archive/Taoyuan.app/Contents
copy_manual "$stage/$archive" --package taoyuan --package taoyuan-cli
mkdir -p "$contents/MacOS" "$contents/Resources"
cp "$built/taoyuan" "$contents/MacOS"
cp -R packaging/macos/taoyuan.icns "$stage/fonts" "$stage/$archive"/LICENSE-* "$contents/Resources"
cp "$built/taoyuan-cli" "$stage/$archive"
sed "s/@VERSION@/$version/" packaging/macos/Info.plist >"$contents/Info.plist"
# Ad hoc, and last: macOS calls a bundle damaged if its signature does not cover every file in it.
codesign --force --sign - "$stage/$archive/Taoyuan.app" "$stage/$archive/taoyuan-cli"
codesign --verify --strict "$stage/$archive/Taoyuan.app"
tar -czf "$dist/$archive.tar.gz" -C "$stage" "$archive"
