# Shared by run, tests/run and .ci/run, which set $root and then source this.
# It writes only to stderr and never reads stdin: both belong to the program.

missing=

# need PACKAGE COMMAND...: notes the Debian package as missing unless the command succeeds.
need() {
    package=$1
    shift
    "$@" </dev/null >/dev/null 2>&1 || missing="$missing $package"
}

need_build_packages() {
    need gcc command -v "${CC:-cc}"
    need libc6-dev "${CC:-cc}" -E -include stdio.h -x c /dev/null
    need meson command -v meson
    need ninja-build command -v ninja
    need pkg-config command -v pkg-config
    need libncurses-dev pkg-config --exists ncursesw
    need libpng-dev pkg-config --exists libpng
    need libgif-dev "${CC:-cc}" -E -include gif_lib.h -x c /dev/null
}

need_test_packages() {
    need check pkg-config --exists check
    need libvterm-dev pkg-config --exists vterm
    need libxpm-dev pkg-config --exists xpm
    need ncurses-term infocmp xterm-direct
    need tmux command -v tmux
    need openssh-client command -v ssh
    need openssh-server test -x /usr/sbin/sshd
    need jq command -v jq
    need libxml2-utils command -v xmllint
}

install_missing() {
    [ -n "$missing" ] || return 0
    sudo=
    [ "$(id -u)" = 0 ] || sudo=sudo
    if ! command -v apt-get >/dev/null || ! command -v "${sudo:-env}" >/dev/null; then
        echo "Please install these packages (named as in Debian), and try again:$missing" >&2
        exit 1
    fi
    echo "Installing with ${sudo:+sudo }apt-get:$missing" >&2
    case $missing in *openssh-server*)
        # The tests start their own sshd. Installing it must not open this machine to the network.
        echo "The system's SSH service stays off until you delete /etc/ssh/sshd_not_to_be_run" >&2
        $sudo install -D -m 644 /dev/null /etc/ssh/sshd_not_to_be_run
        ;;
    esac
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
