#!/usr/bin/env bash
# No route uses a source whose checksum is not the pinned one. Stand-ins hand over local files, so nothing is downloaded.
# shellcheck source=tests/install/common.sh
source "$(dirname "$0")/common.sh"
unset COPRA_TARBALLS COPRA_SOURCE_FROM COPRA_SDL_FROM COPRA_SDL_TARBALL

mkdir -p impostor archives mocks
echo "Not the library" >impostor/README
tar -czf impostor.tar.gz impostor
sum=$(sha256sum impostor.tar.gz | cut -d' ' -f1)

cat >mocks/curl <<SCRIPT
#!/bin/sh
while [ "\$1" != --output ]; do shift; done
cp "$PWD/impostor.tar.gz" "\$2"
SCRIPT
cat >mocks/apt-get <<SCRIPT
#!/bin/bash
case "\$*" in
indextargets*) echo "file://$PWD/mirror" ;;
*" source "*) cp "$PWD/impostor.tar.gz" "\${!#}_1.orig.tar.gz" ;;
esac
SCRIPT
cat >mocks/micromamba <<SCRIPT
#!/bin/sh
printf '%s\n' "\$@" >"$PWD/asked.txt"
exit 1
SCRIPT
chmod +x mocks/*
PATH=$PWD/mocks:$PATH

# expect_mismatch COMMAND...: it is given a folder to fill, and must leave none.
expect_mismatch() {
    expect_status 1 "$@" deps/library
    expect_in output.txt "is not used, because its SHA-256 is $sum and should be "
    [[ ! -e deps/library ]] || fail "$* used the archive"
}

routes=(release)
if command -v dpkg-query >/dev/null && [[ -e /usr/share/keyrings/debian-archive-keyring.gpg ]]; then
    routes+=(debian)
else
    echo "Debian's route: skipped, as this system is not Debian"
fi
mapfile -t names < <(sed -n 's/^    \([A-Za-z0-9-]*\))$/\1/p' "$COPRA_SOURCE/scripts/pins.sh")
((${#names[@]} >= 15)) || fail "only these libraries were found: ${names[*]}"
for name in "${names[@]}"; do
    cp impostor.tar.gz "archives/$name-1.0.tar.gz"
    expect_mismatch env COPRA_TARBALLS=archives "$COPRA_SOURCE/scripts/get-source" "$name"
    for route in "${routes[@]}"; do
        expect_mismatch env COPRA_SOURCE_FROM="$route" "$COPRA_SOURCE/scripts/get-source" "$name"
    done
done
expect_mismatch env COPRA_SDL_TARBALL=impostor.tar.gz "$COPRA_SOURCE/scripts/get-sdl"
for route in "${routes[@]}"; do
    expect_mismatch env COPRA_SDL_FROM="$route" "$COPRA_SOURCE/scripts/get-sdl"
done

# micromamba does the checking, so each package must be asked for by its checksum.
if [[ $(uname -sm) == "Linux x86_64" ]]; then
    expect_status 1 env COPRA_SDL_FROM=conda "$COPRA_SOURCE/scripts/get-sdl" deps/library
    expect_in output.txt "not with the checksums there"
    expect_in asked.txt --no-deps
    expect_equal "the pinned packages" "$(grep -E ',sha256=[0-9a-f]{64}]$' asked.txt | cut -d= -f1 | xargs)" "libiconv sdl3"
fi
expect_equal "the packages with no checksum" \
    "$(grep -hvE '^#|^[^ ]+ [^ ]+ [^ ]+ [0-9a-f]{64}$' "$COPRA_SOURCE"/cmake/conda/* || true)" ""

# The user may vouch for another version, and is held to that checksum.
export COPRA_TARBALLS=archives
echo "0000  zlib-1.0.tar.gz" >archives/zlib-1.0.tar.gz.sha256
expect_mismatch "$COPRA_SOURCE/scripts/get-source" zlib
sha256sum impostor.tar.gz >archives/zlib-1.0.tar.gz.sha256
expect_status 0 "$COPRA_SOURCE/scripts/get-source" zlib deps/library
cmp impostor/README deps/library/README

# A folder is kept while its pins stay the same, and no longer.
rm archives/zlib-1.0.tar.gz.sha256
expect_status 0 "$COPRA_SOURCE/scripts/get-source" zlib deps/library
echo "older pins" >deps/library/complete
expect_mismatch "$COPRA_SOURCE/scripts/get-source" zlib
