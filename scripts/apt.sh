# Installing Debian and Ubuntu packages, for the scripts beside this one.
# shellcheck shell=bash

has_apt() {
    command -v apt-get >/dev/null && command -v dpkg-query >/dev/null
}

as_root() {
    if ((EUID == 0)); then
        "$@"
    elif command -v sudo >/dev/null; then
        sudo "$@"
    else
        echo "This needs root, and there is no sudo. As root, run: $*" >&2
        return 1
    fi
}

# A renamed package, such as Debian 13's ...t64 ones, provides its old name.
installed_names() {
    dpkg-query -W -f '${db:Status-Status} ${Package}, ${Provides}\n' | sed -n 's/^installed //p' |
        tr ',' '\n' | awk 'NF {print $1}'
}

refresh_package_lists() {
    if [[ -z ${package_lists_are_fresh:-} ]]; then
        as_root apt-get update -qq || echo "Some package lists could not be refreshed; going on with the rest." >&2
        package_lists_are_fresh=yes
    fi
}

is_available() {
    [[ $(LC_ALL=C apt-cache policy "$1" 2>/dev/null) =~ Candidate:\ [0-9] ]]
}

# Prints those of the packages that are not installed.
missing_packages() {
    comm -23 <(printf '%s\n' "$@" | sort -u) <(installed_names | sort -u)
}

# Lists and installs those of the packages that are missing. With none missing, it needs no root.
install_packages() {
    local missing
    mapfile -t missing < <(missing_packages "$@")
    if ((${#missing[@]} > 0)); then
        echo "Installing these packages: ${missing[*]}"
        refresh_package_lists
        as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
            -o Dpkg::Use-Pty=0 -o DPkg::Lock::Timeout=600 "${missing[@]}" >/dev/null
    fi
}
