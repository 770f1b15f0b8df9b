# shellcheck shell=bash disable=SC2154
# The part of scripts/package for Windows: an installer and a portable zip.

selection=(--package taoyuan --package taoyuan-cli)
if [ "$THIS_SYSTEM" = windows ]; then
    PATH="$PATH:/c/Program Files (x86)/NSIS"
else
    need_windows_target
    need_command zip zip
    selection+=(--target "$WINDOWS_TARGET")
    # Link-time optimisation needs a standard library with bitcode, which one built from its source lacks.
    export CARGO_PROFILE_RELEASE_LTO=false
    built=$CARGO_TARGET_DIR/$WINDOWS_TARGET/release
fi
need_command makensis nsis
cargo build --release --locked "${selection[@]}"

archive=taoyuan-$version-windows-x86_64
copy_manual "$stage/$archive" "${selection[@]}"
cp -R "$built/taoyuan.exe" "$built/taoyuan-cli.exe" "$stage/fonts" "$stage/$archive"

# Git for Windows has no objdump. There, .cargo/config.toml is what keeps the C runtime inside the programs.
if [ "$THIS_SYSTEM" != windows ]; then
    imports=$(x86_64-w64-mingw32-objdump -p "$stage/$archive"/*.exe | sed -n 's/.*DLL Name: //p')
    if grep -ivxFf packaging/windows/system-dlls.txt <<<"$imports" >&2; then
        echo "The programs need these DLLs. If Windows 10 has one, add it to packaging/windows/system-dlls.txt." >&2
        exit 1
    fi
fi

cp packaging/windows/{installer.nsi,taoyuan.ico} "$stage"
# The uninstaller removes these by name, so that it takes nothing of the player's from the same folder.
(cd "$stage/$archive" && find . -mindepth 1 -depth -type d -printf 'RMDir "$INSTDIR/%P"\n' -o -printf 'Delete "$INSTDIR/%P"\n') |
    tr / '\\' >"$stage/removal.nsh"
(cd "$stage" && makensis -V2 -WX -INPUTCHARSET UTF8 "-DVERSION=$version" "-DFILES=$archive" installer.nsi)
mv "$stage/installer.exe" "$dist/taoyuan-$version-windows-setup.exe"

cp packaging/windows/portable.txt "$stage/$archive"
if [ "$THIS_SYSTEM" = windows ]; then
    # Windows' own tar writes a zip, and Git's does not.
    (cd "$stage" && "$(cygpath "$SYSTEMROOT")/System32/tar.exe" -a -cf "$archive.zip" "$archive")
else
    (cd "$stage" && zip -qr "$archive.zip" "$archive")
fi
mv "$stage/$archive.zip" "$dist"
