# Shared by run, tests/run and .ci/run, which set $root and then source this.
# It writes only to stderr and never reads stdin: both belong to the program.

has() {
    command -v "$1" >/dev/null
}

# What each package manager calls a package; - where the system comes with it.
PACKAGES='
apt-get        dnf                pacman    apk              brew
gcc            gcc                gcc       gcc              -
libc6-dev      glibc-devel        glibc     musl-dev         -
meson          meson              meson     meson            meson
ninja-build    ninja-build        ninja     samurai          ninja
pkg-config     pkgconf-pkg-config pkgconf   pkgconf          pkgconf
libncurses-dev ncurses-devel      ncurses   ncurses-dev      ncurses
libpng-dev     libpng-devel       libpng    libpng-dev       libpng
libgif-dev     giflib-devel       giflib    giflib-dev       giflib
check          check-devel        check     check-dev        check
libvterm-dev   libvterm-devel     libvterm  libvterm-dev     libvterm
libxpm-dev     libXpm-devel       libxpm    libxpm-dev       libxpm
ncurses-term   ncurses-term       ncurses   ncurses-terminfo ncurses
tmux           tmux               tmux      tmux             tmux
jq             jq                 jq        jq               jq
libxml2-utils  libxml2            libxml2   libxml2-utils    -
openssh-client openssh-clients    openssh   openssh-client   -
openssh-server openssh-server     openssh   openssh-server   -
clang          clang              clang     clang            llvm
clang-format   clang-tools-extra  clang     clang-extra-tools llvm
clang-tidy     clang-tools-extra  clang     clang-extra-tools llvm
python3        python3            python    python3          python
'

manager=
column=1
for each in apt-get:1 dnf:2 pacman:3 apk:4 brew:5; do
    if [ -z "$manager" ] && has "${each%:*}"; then
        manager=${each%:*}
        column=${each#*:}
    fi
done

# Homebrew's folders are not among the compiler's own, and it keeps ncurses aside.
if has brew; then
    prefix=$(brew --prefix </dev/null)
    export CPATH="${CPATH:+$CPATH:}$prefix/include"
    export LIBRARY_PATH="${LIBRARY_PATH:+$LIBRARY_PATH:}$prefix/lib"
    export PKG_CONFIG_PATH="${PKG_CONFIG_PATH:+$PKG_CONFIG_PATH:}$prefix/opt/ncurses/lib/pkgconfig"
fi

missing=

# need PACKAGE COMMAND...: notes the package, named as in Debian, unless the command succeeds.
need() {
    package=$1
    shift
    "$@" </dev/null >/dev/null 2>&1 && return
    while read -r row; do
        set -- $row
        if [ "${1:-}" = "$package" ]; then
            shift $((column - 1))
            case "$missing - " in *" $1 "*) ;; *) missing="$missing $1" ;; esac
        fi
    done <<END
$PACKAGES
END
}

has_header() {
    "${CC:-cc}" -E -include "$1" -x c /dev/null
}

need_build_packages() {
    need gcc has "${CC:-cc}"
    need libc6-dev has_header stdio.h
    need meson has meson
    need ninja-build has ninja
    need pkg-config has pkg-config
    need libncurses-dev has_header curses.h
    need libpng-dev pkg-config --exists libpng
    need libgif-dev has_header gif_lib.h
}

# Not an SSH server, which would start a service: without one, the tests that need it say so.
need_test_packages() {
    need check pkg-config --exists check
    need libvterm-dev pkg-config --exists vterm
    need libxpm-dev pkg-config --exists xpm
    need ncurses-term infocmp xterm-direct
    need tmux has tmux
    need jq has jq
    need libxml2-utils has xmllint
}

# Succeeds if commands may run as root, under $sudo. It asks for a password only on a terminal.
may_install() {
    sudo=
    [ "$(id -u)" = 0 ] && return
    sudo=sudo
    has sudo && { sudo -n true 2>/dev/null || { [ -t 2 ] && sudo -v; }; } </dev/null
}

install_missing() {
    [ -n "$missing" ] || return 0
    as_root=
    [ "$(id -u)" = 0 ] || as_root='sudo '
    case $manager in
    apt-get | dnf) command="$as_root$manager install" ;;
    pacman) command="${as_root}pacman -S --needed" ;;
    apk) command="${as_root}apk add" ;;
    brew) command='brew install' ;;
    *) command='(named as in Debian)' ;;
    esac
    if [ "$manager" != apt-get ] || ! { echo "Needed:$missing" >&2 && may_install; }; then
        printf 'Please install these, and try again:\n  %s\n' "$command$missing" >&2
        echo "With no right to install, copy a standalone build here instead: see the README." >&2
        exit 1
    fi
    echo "Installing with ${as_root}apt-get" >&2
    # One unreachable source is no reason to give up: the install fails if it matters.
    $sudo apt-get -qq update </dev/null >&2 || true
    quietly $sudo env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y --no-install-recommends $missing
    missing=
}

# Shows a command's output only if it fails.
quietly() {
    output=$("$@" </dev/null 2>&1) || {
        printf '%s\n' "$output" >&2
        exit 1
    }
}

# build FOLDER [MESON OPTION...]
build() {
    folder=$root/$1
    shift
    if [ ! -f "$folder/build.ninja" ]; then
        echo "Building in $folder" >&2
        quietly meson setup "$@" "$folder" "$root"
    fi
    quietly ninja -C "$folder"
}
