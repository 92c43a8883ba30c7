# What the scripts that get a dependency share: one locked folder, routes to try in turn, and checksums.
# shellcheck shell=bash
# shellcheck source=scripts/apt.sh
source "$(dirname "${BASH_SOURCE[0]}")/apt.sh"
# shellcheck source=scripts/pins.sh
source "$(dirname "${BASH_SOURCE[0]}")/pins.sh"

debian_keyring=/usr/share/keyrings/debian-archive-keyring.gpg

# claim_folder FOLDER PINS: sets `prefix` to the folder and `work` to a temporary one, or exits if the folder was filled
# under the same pins. Several builds may share the folder, so the lock is held until the script ends.
claim_folder() {
    pins=$2
    mkdir -p "$(dirname "$1")"
    prefix=$(CDPATH='' cd "$(dirname "$1")" && pwd)/$(basename "$1")
    if command -v flock >/dev/null; then
        exec 9>"$prefix.lock"
        flock 9
    fi
    if [[ -e $prefix/complete && $(<"$prefix/complete") == "$pins" ]]; then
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
        # Without --only-source, apt would ask for the version of an installed package of the same name.
        cd "$apt" && quietly apt-get -c "$apt/config" source --only-source "$@"
    ) 8>"$lists/lock"
}

# verify FILE ORIGIN SHA256...: fails, and says why, unless the file has one of those checksums.
verify() {
    local found wanted
    found=$(cmake -E sha256sum "$1") || return
    found=${found%% *}
    for wanted in "${@:3}"; do
        [[ $found != "$wanted" ]] || return 0
    done
    echo "$2 is not used, because its SHA-256 is $found and should be $3." \
        "It is damaged, has been tampered with, or is another version." >&2
    return 1
}

# Unpacks an archive as $work/source, without the one folder that may hold all of it.
unpack() {
    local top
    rm -rf "$work/source" "$work/unpacked"
    mkdir "$work/unpacked" && (cd "$work/unpacked" && quietly cmake -E tar xf "$1") || return
    top=("$work"/unpacked/*)
    if ((${#top[@]} == 1)); then
        mv "${top[0]}" "$work/source"
    else
        mv "$work/unpacked" "$work/source"
    fi
}

# install_from_conda LIST: fills the folder with exactly the packages of a file in cmake/conda. micromamba takes only
# a package that its index gives that checksum, and checks the download against the index before it unpacks it.
install_from_conda() {
    local name version build sha256 specs=()
    while read -r name version build sha256; do
        specs+=("$name==${version}[build=$build,sha256=$sha256]")
    done < <(grep -v '^#' "$1")
    if ! quietly micromamba create -y -p "$prefix" --override-channels -c conda-forge --no-deps "${specs[@]}"; then
        echo "conda-forge did not give the packages in $1, or not with the checksums there." >&2
        return 1
    fi
}

# Only this system's packages are pinned.
has_conda() {
    [[ $(uname -sm) == "Linux x86_64" ]] && command -v micromamba >/dev/null
}

apply_debian_patches() {
    rm -rf "$work/source"
    install_packages dpkg-dev && apt_source "$debian_suite" --download-only "$debian_package" >/dev/null &&
        quietly dpkg-source --extract "$work/apt/$debian_package"_*.dsc "$work/source"
}

# These three leave in $work/source the library that look_up was last called for.
source_from_debian() {
    local archive
    apt_source "$debian_suite" --download-only --tar-only "$debian_package" || return
    archive=("$work/apt/$debian_package"_*.orig.tar.*[z2])
    verify "${archive[0]}" "Debian's ${archive[0]##*/}" "$debian_sha256" || return
    case $debian_patches in
    required) apply_debian_patches ;;
    preferred)
        apply_debian_patches && return
        echo "Debian's patches for $debian_package could not be had, so it is used as it was released." >&2
        unpack "${archive[0]}"
        ;;
    *) unpack "${archive[0]}" ;;
    esac
}

source_from_release() {
    echo "Getting $release_url"
    if ! command -v curl >/dev/null && has_apt; then
        install_packages curl ca-certificates || return
    fi
    quietly curl --fail --location --output "$work/release" "$release_url" &&
        verify "$work/release" "$release_url" "$release_sha256" && unpack "$work/release"
}

# The user vouches for another version with a FILE.sha256, as sha256sum writes it.
source_from_file() {
    local archive own=
    if [[ ! -f $1 ]]; then
        echo "There is no file $1." >&2
        return 1
    fi
    archive=$(CDPATH='' cd "$(dirname "$1")" && pwd)/$(basename "$1")
    if [[ -e $archive.sha256 ]]; then
        read -r own _ <"$archive.sha256" || true
        verify "$archive" "$1" "$own" || return
    elif ! verify "$archive" "$1" "$release_sha256" "$debian_sha256"; then
        echo "To use another version that you trust, put its checksum in $1.sha256." >&2
        return 1
    fi
    unpack "$archive"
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
            echo "$pins" >"$prefix/complete"
            return 0
        fi
    done
    return 1
}
