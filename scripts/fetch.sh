# What the scripts that get a dependency share: one locked folder, and routes to try in turn.
# shellcheck shell=bash
# shellcheck source=scripts/apt.sh
source "$(dirname "${BASH_SOURCE[0]}")/apt.sh"

debian_keyring=/usr/share/keyrings/debian-archive-keyring.gpg

# Sets `prefix` to the folder and `work` to a temporary one, or exits if there is nothing to do. Several builds may
# share the folder, so the lock is held until the script ends.
claim_folder() {
    mkdir -p "$(dirname "$1")"
    prefix=$(CDPATH='' cd "$(dirname "$1")" && pwd)/$(basename "$1")
    if command -v flock >/dev/null; then
        exec 9>"$prefix.lock"
        flock 9
    fi
    if [[ -e $prefix/complete ]]; then
        exit 0
    fi
    if [[ -e $prefix && ! -e $prefix.started ]]; then
        echo "$prefix exists and was not made by this script; choose another folder." >&2
        exit 1
    fi
    touch "$prefix.started"
    work=$(mktemp -d)
    trap 'rm -rf "$work"' EXIT
}

# Runs a command, and shows the end of its output only if it fails.
quietly() {
    "$@" >"$work/log" 2>&1 || {
        tail -n 30 "$work/log" >&2
        return 1
    }
}

# Runs `apt-get source` in $work/apt for a suite, from the mirror that is set up, through a configuration of our own.
# The lists are kept for an hour beside the folder, since a cross build asks for a dozen packages in a row.
apt_source() {
    has_apt && [[ -e $debian_keyring ]] || return
    local suite=$1 mirror apt=$work/apt lists
    shift
    # shellcheck disable=SC2016 # The dollar is apt's.
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
    [[ -n $mirror ]] || return
    echo "Getting the source of ${*: -1} from Debian's $suite"
    lists=$(dirname "$prefix")/apt-$suite
    mkdir -p "$lists/lists/partial" "$lists/cache" "$apt/parts"
    echo "deb-src [signed-by=$debian_keyring] $mirror $suite main" >"$apt/sources.list"
    cat >"$apt/config" <<CONFIG
Dir::Etc::SourceList "$apt/sources.list";
Dir::Etc::SourceParts "$apt/parts";
Dir::State::Lists "$lists/lists";
Dir::Cache "$lists/cache";
CONFIG
    (
        flock 8
        if [[ -z $(find "$lists" -maxdepth 1 -name fresh -mmin -60) ]]; then
            quietly apt-get -c "$apt/config" update && touch "$lists/fresh" || exit
        fi
        cd "$apt" && quietly apt-get -c "$apt/config" source "$@"
    ) 8>"$lists/lock"
}

# Puts a source package's upstream archive in $work/apt.
download_debian_source() {
    apt_source trixie --download-only --tar-only "$1"
}

# Saves an address as $work/release.tar.gz.
download_release() {
    echo "Getting $1"
    if has_apt; then
        install_packages curl ca-certificates || return
    fi
    quietly curl --fail --location --output "$work/release.tar.gz" "$1"
}

# Calls from_ROUTE for each route until one has filled the folder.
try_routes() {
    local route
    for route in "$@"; do
        if ! declare -F "from_$route" >/dev/null; then
            echo "There is no route called \"$route\". The top of $0 lists them." >&2
            exit 2
        fi
        rm -rf "$prefix"
        if "from_$route"; then
            touch "$prefix/complete"
            return 0
        fi
    done
    return 1
}
