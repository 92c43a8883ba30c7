# The source archives that a build may download, each with the SHA-256 that it must have.
# shellcheck shell=bash disable=SC2034 # The variables are for the scripts that source this one.

# debian SUITE PACKAGE SHA256 [PATCHES]: the checksum is that of the package's upstream archive, which stays the same
# through Debian's revisions. Its security patches change with them, and apt checks those against the mirror's signed
# index. A mirror may lag behind its index, so they are only "preferred" where the next route would give the same
# version without them, and otherwise "required".
debian() {
    debian_suite=$1 debian_package=$2 debian_sha256=$3 debian_patches=${4:-}
}

# release URL SHA256
release() {
    release_url=$1 release_sha256=$2
}

# Sets the variables above for a library, and `keep` to the paths that are needed, where that is not all of it.
look_up() {
    keep=()
    look_up_built_in "$1" || look_up_cross_built "$1"
}

# Every build has these, in one version.
look_up_built_in() {
    local github=https://github.com
    case $1 in
    chipmunk)
        debian trixie chipmunk 1e6f093812d6130e45bdf4cb80280cb3c93d1e1833d8cf989d554d7963b7899a
        release $github/slembcke/Chipmunk2D/archive/refs/tags/Chipmunk-7.0.3.tar.gz "$debian_sha256"
        keep=(include src LICENSE.txt)
        ;;
    icu)
        debian trixie icu dfacb46bfe4747410472ce3e1144bf28a102feeaa4e3875bac9b4c6cf30f4f3e
        release $github/unicode-org/icu/releases/download/release-76-1/icu4c-76_1-src.tgz "$debian_sha256"
        keep=(source/common LICENSE)
        ;;
    libtiff)
        debian trixie tiff 2b8b5c4e79cb2a4651796602e45d6179b7f18bc283feab417b8e881ef7e81862 preferred
        release https://download.osgeo.org/libtiff/tiff-4.7.0.tar.gz \
            67160e3457365ab96c5b3286a0903aa6e78bdc44c4bc737d2e486bcecb6ba976
        keep=(libtiff LICENSE.md)
        ;;
    libunibreak)
        debian trixie libunibreak 890674996168ef5ba143d80d49ab8b61594a4eb70198dcac76caf6e1bd264a41
        release $github/adah1972/libunibreak/releases/download/libunibreak_6_1/libunibreak-6.1.tar.gz \
            cc4de0099cf7ff05005ceabff4afed4c582a736abc38033e70fdac86335ce93f
        ;;
    libxmp)
        debian trixie libxmp acac1705be2c4fb4d2d70dc05759853ba6aab747a83de576b082784d46f5a4b9
        release $github/libxmp/libxmp/releases/download/libxmp-4.6.2/libxmp-4.6.2.tar.gz "$debian_sha256"
        keep=(include src docs/COPYING)
        ;;
    lua)
        debian trixie lua5.4 9fbf5e28ef86c69858f6d3d34eccc32e911c1a28b4120ff3e84aaa70cfbf1e30
        release https://www.lua.org/ftp/lua-5.4.7.tar.gz "$debian_sha256"
        keep=(src)
        ;;
    minimp3)
        # It has no releases or package of its own. SFML has a copy, and nothing else of SFML is used.
        debian trixie libsfml 291e4629d0bcb18dfdf5ba5abf9240afdb31c15496d5078e2c7f540311855b68
        release $github/SFML/SFML/archive/refs/tags/2.6.2.tar.gz \
            15ff4d608a018f287c6a885db0a2da86ea389e516d2323629e4d4407a7ce047f
        keep=(extlibs/headers/minimp3/minimp3.h)
        ;;
    roboto)
        debian trixie fonts-roboto 28729751815fa424282f9e534ac21ce11313969b67bb4ab278268fdcb23967e1
        release $github/googlefonts/roboto-2/releases/download/v2.138/roboto-android.zip \
            c825453253f590cfe62557733e7173f9a421fff103b00f57d33c4ad28ae53baf
        # The two archives hold the same font in different places.
        keep=(out/RobotoTTF/Roboto-Regular.ttf Roboto-Regular.ttf LICENSE)
        ;;
    *) return 1 ;;
    esac
}

# Debian 12's versions, with its security patches, are those that the tests run with on Linux. It has no SDL 3.
look_up_cross_built() {
    local github=https://github.com xiph=https://downloads.xiph.org/releases
    case $1 in
    SDL3)
        debian trixie libsdl3 dede2b1f08d2a7c6c5ec558258de75c846c5e3ea5e5687f8b2f9d896c8467335
        release $github/libsdl-org/SDL/releases/download/release-3.2.10/SDL3-3.2.10.tar.gz \
            f87be7b4dec66db4098e9c167b2aa34e2ca10aeb5443bdde95ae03185ed513e0
        ;;
    zlib)
        debian bookworm zlib 71feb7947e3c00ef125f83b79a4e529bde31171e5babe48b391f06758d1ab0a1 required
        release $github/madler/zlib/releases/download/v1.3.1/zlib-1.3.1.tar.gz \
            9a93b2b7dfdac77ceba5a558a580e74667dd6fede4585b91eefb60f03b72df23
        ;;
    libpng)
        debian bookworm libpng1.6 a00e9d2f2f664186e4202db9299397f851aea71b36a35e74910b8820e380d441 required
        release $github/pnggroup/libpng/archive/refs/tags/v1.6.48.tar.gz \
            b17e99026055727e8cba99160c3a9a7f9af788e9f786daeadded5a42243f1dd0
        ;;
    libjpeg-turbo)
        debian bookworm libjpeg-turbo 254f3642b04e309fee775123133c6464181addc150499561020312ec61c1bf7c required
        release $github/libjpeg-turbo/libjpeg-turbo/archive/refs/tags/2.1.5.tar.gz "$debian_sha256"
        ;;
    expat)
        debian bookworm expat ab00ee05c7067fd10a35c5d2a4922ebba746ddd50ff83b79c828da17bbdf1757 required
        release $github/libexpat/libexpat/releases/download/R_2_7_1/expat-2.7.1.tar.gz \
            0cce2e6e69b327fc607b8ff264f4b66bdf71ead55a87ffd5f3143f535f15cfa2
        ;;
    freetype)
        debian bookworm freetype 7dedb6b9adf331559daea614a83b8de42a753e685ec8e1c4bdb4529eb880b0d1 required
        release https://download.savannah.gnu.org/releases/freetype/freetype-2.13.3.tar.gz \
            5c3a8e78f7b24c20b25b54ee575d6daa40007a5f4eea2845861c3409b3021747
        ;;
    harfbuzz)
        debian bookworm harfbuzz 89266cb363e49b6aa999eda04ca25b0d234a69ad9304679631371f4697652368 required
        release $github/harfbuzz/harfbuzz/releases/download/6.0.0/harfbuzz-6.0.0.tar.xz \
            1d1010a1751d076d5291e433c138502a794d679a7498d1268ee21e2d4a140eb4
        ;;
    libogg)
        debian bookworm libogg c4d91be36fc8e54deae7575241e03f4211eb102afb3fc0775fbbc1b740016705 required
        release $xiph/ogg/libogg-1.3.5.tar.gz 0eb4b4b9420a0f51db142ba3f9c64b333f826532dc0f48c6410ae51f4799b664
        ;;
    libvorbis)
        debian bookworm libvorbis 0e982409a9c3fc82ee06e08205b1355e5c6aa4c36bca58146ef399621b0ce5ab required
        release $xiph/vorbis/libvorbis-1.3.7.tar.gz "$debian_sha256"
        ;;
    flac)
        debian bookworm flac 47274ac8fcb1f0e6caa91d29f943925d7a40c0a3f6357c3275773bdb1ee46638 required
        release $xiph/flac/flac-1.4.2.tar.xz e322d58a1f48d23d9dd38f432672865f6f79e73a6f9cc5a5f57fcaa83eb5a8e4
        ;;
    opus)
        debian bookworm opus 65b58e1e25b2a114157014736a3d9dfeaad8d41be1c8179866f144a2fb44ff9d required
        release $xiph/opus/opus-1.3.1.tar.gz "$debian_sha256"
        ;;
    opusfile)
        debian bookworm opusfile 118d8601c12dd6a44f52423e68ca9083cc9f2bfe72da7a8c1acb22a80ae3550b required
        release $xiph/opus/opusfile-0.12.tar.gz "$debian_sha256"
        ;;
    libwebp)
        debian bookworm libwebp 7bf5a8a28cc69bcfa8cb214f2c3095703c6b73ac5fba4d5480c205331d9494df required
        release https://storage.googleapis.com/downloads.webmproject.org/releases/webp/libwebp-1.5.0.tar.gz \
            7d6fab70cf844bf6769077bd5d7a74893f8ffd4dfb42861745750c63c2a5c92c
        ;;
    zstd)
        debian bookworm libzstd 8cf4bbb65e77ec348d052c8d6230eba66d435bddf64c8b5be2fcb16880c19953 required
        release $github/facebook/zstd/releases/download/v1.5.7/zstd-1.5.7.tar.gz \
            eb33e51f49a15e023950cd7825ca74a4a2b43db8354825ac24fc1b7ee09e6fa3
        ;;
    cmocka)
        debian bookworm cmocka f0ccd8242d55e2fd74b16ba518359151f6f8383ff8aef4976e48393f77bba8b6 required
        release https://cmocka.org/files/1.1/cmocka-1.1.5.tar.xz "$debian_sha256"
        ;;
    *) return 1 ;;
    esac
}
