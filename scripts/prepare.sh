# shellcheck shell=bash disable=SC2034
# Shared by the scripts here: finds Rust, installs missing system packages, and picks a build folder.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit

# Outside the checkout, so that another clone reuses the long first build of Bevy.
export CARGO_TARGET_DIR="${CARGO_TARGET_DIR:-${XDG_CACHE_HOME:-$HOME/.cache}/taoyuan/target}"

TO_BUILD=(gcc libc6-dev pkg-config libasound2-dev libwayland-dev libxkbcommon-dev)
TO_RUN=(libxkbcommon-x11-0 libx11-xcb1 libxcursor1 libxi6 libxrandr2 libvulkan1 mesa-vulkan-drivers libegl1 libgl1-mesa-dri)
TO_TEST=(xvfb xdotool iproute2 nftables fonts-lxgw-wenkai)
WINDOWS_TARGET=x86_64-pc-windows-gnu

case $(uname -s) in
    Linux) THIS_SYSTEM=linux ;;
    Darwin) THIS_SYSTEM=macos ;;
    *) THIS_SYSTEM=windows ;;
esac

if ! command -v cargo >/dev/null; then
    PATH="${CARGO_HOME:-$HOME/.cargo}/bin:$PATH"
    if ! command -v cargo >/dev/null; then
        echo "Rust is not installed. Get version 1.95 or later from https://rustup.rs and run this again." >&2
        exit 1
    fi
fi

# Installs those of the given Debian packages that are missing.
need_packages() {
    [ "$THIS_SYSTEM" = linux ] || return 0
    if ! command -v apt-get >/dev/null; then
        echo "This system has no apt. If the build or the game fails, install its equivalents of: $*" >&2
        return 0
    fi

    local missing=() package as_root=()
    for package in "$@"; do
        [ "$(dpkg-query --show --showformat='${db:Status-Status}\n' "$package" 2>/dev/null | grep -cx installed)" -gt 0 ] ||
            missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0

    if [ "$(id -u)" -ne 0 ]; then
        if ! command -v sudo >/dev/null; then
            echo "Some system packages are missing. As root, run: apt-get install ${missing[*]}" >&2
            exit 1
        fi
        as_root=(sudo)
    fi
    echo "Installing system packages with apt: ${missing[*]}" >&2
    "${as_root[@]}" apt-get update -qq || echo "apt could not update its lists; trying with the old ones." >&2
    # Older releases lack the preferred font.
    if ! apt-cache show fonts-lxgw-wenkai >/dev/null 2>&1; then
        missing=("${missing[@]/fonts-lxgw-wenkai/fonts-noto-cjk}")
    fi
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# Stops unless this command is there, or can be had from this Debian package.
need_command() {
    command -v "$1" >/dev/null || need_packages "$2"
    command -v "$1" >/dev/null || { echo "$1 is needed. Install $2, and run this again." >&2 && exit 1; }
}

# What it takes to build for Windows on another system.
need_windows_target() {
    need_command x86_64-w64-mingw32-gcc gcc-mingw-w64-x86-64
    [ -d "$(rustc --print target-libdir --target $WINDOWS_TARGET)" ] || rustup target add $WINDOWS_TARGET
}
