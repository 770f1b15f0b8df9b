# shellcheck shell=bash disable=SC2154
# The part of scripts/package for Linux: a portable archive, and with dpkg two Debian packages.

need_packages "${TO_BUILD[@]}" dpkg-dev
# One at a time, so that the server takes in nothing that only the window needs.
cargo build --release --locked --package taoyuan-cli
cargo build --release --locked --package taoyuan

archive=taoyuan-$version-linux-$(uname -m)
copy_manual "$stage/$archive" --package taoyuan --package taoyuan-cli
cp -R "$built/taoyuan" "$built/taoyuan-cli" "$stage/fonts" "$stage/$archive"
tar -czf "$dist/$archive.tar.gz" --owner=0 --group=0 -C "$stage" "$archive"
command -v dpkg-deb >/dev/null || return 0

# Adds the terminal program and its services to the tree under the package's name, and packs it.
make_deb() {
    local name=$1 root=$stage/$1 architecture linked
    architecture=$(dpkg --print-architecture)
    install -D -t "$root/usr/bin" "$built/taoyuan-cli"
    install -D -m 644 -t "$root/lib/systemd/system" packaging/linux/*.service
    copy_manual "$root/usr/share/doc/$name" --package taoyuan-cli "${@:2}"
    cat LICENSE-MIT LICENSE-APACHE >"$root/usr/share/doc/$name/copyright"
    install -D -t "$root/DEBIAN" packaging/linux/{postinst,prerm,postrm}
    # dpkg-shlibdeps wants to be in a source package.
    mkdir -p "$stage/debian"
    touch "$stage/debian/control"
    linked=$(cd "$stage" && dpkg-shlibdeps -O "$root"/usr/bin/* 2>/dev/null | sed -n 's/^shlibs:Depends=//p')
    sed -e "s/@VERSION@/$version/; s/@ARCHITECTURE@/$architecture/; s/@LINKED@/$linked/" \
        -e "s/@SIZE@/$(du -sk "$root" | cut -f1)/; s/@MAINTAINER@/The Taoyuan project/" \
        "packaging/linux/$name.control" >"$root/DEBIAN/control"
    dpkg-deb --root-owner-group --build "$root" "$dist/${name}_${version}_$architecture.deb" >/dev/null
}

usr=$stage/taoyuan/usr
install -D -t "$usr/bin" "$built/taoyuan"
install -D -m 644 -t "$usr/share/taoyuan/fonts" "$stage"/fonts/*
install -D -m 644 -t "$usr/share/applications" packaging/linux/*.desktop
install -D -m 644 -t "$usr/share/mime/packages" packaging/linux/taoyuan.xml
install -D -m 644 assets/art/icon.svg "$usr/share/icons/hicolor/scalable/apps/taoyuan.svg"
make_deb taoyuan --package taoyuan
make_deb taoyuan-server
