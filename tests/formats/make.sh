#!/usr/bin/env bash
# Makes the files here. They are committed, so only a change to them needs this, and Debian's webp, libtiff-tools,
# libjpeg-turbo-progs, netpbm, imagemagick, zstd and lame.
#
#   picture.png                       16 by 16 pixels, whose red is 16 x, green 16 y, and blue x y
#   lossless.webp, *.tif              the same
#   interlaced.gif, picture.aseprite  the same
#   lossy.webp, arithmetic.jpg        much the same; the PNG of each name is what the format's own tool decodes it to
#   zstd.tmx                          that picture as two by two tiles, in a layer that is compressed with Zstandard
#   relief.png, relief_n.png          a grey square, whose left half faces left and whose right half faces right
#   thin.mp3, free.mp3, untagged.mp3  22,050 frames of a rising tone: at the least bit rate, with check sums; at a bit
#                                     rate that no header can state; and with no LAME header
#
# These are written by hand: picture.ldtk and rig.json with rig.atlas, which show the picture, and game.tiled-project,
# which has the class of zstd.tmx.
set -euo pipefail
cd "$(dirname "$0")/files"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

awk 'BEGIN {
    print "P3 16 16 255"
    for (i = 0; i < 256; i++) print i % 16 * 16, int(i / 16) * 16, i % 16 * int(i / 16)
}' | ppmtoppm >"$work/picture.ppm"
pnmtopng "$work/picture.ppm" >picture.png
cwebp -quiet -lossless picture.png -o lossless.webp
cwebp -quiet -q 60 picture.png -o lossy.webp
dwebp -quiet lossy.webp -o lossy.png
cjpeg -arithmetic "$work/picture.ppm" >arithmetic.jpg
djpeg arithmetic.jpg | pnmtopng >arithmetic.png
ppm2tiff -c lzw "$work/picture.ppm" lzw.tif
tiffcp -B -c zstd lzw.tif zstd.tif
tiffcp -8 -c webp:p100 lzw.tif webp.tif
convert picture.png -interlace GIF interlaced.gif
convert picture.png rgba:- | PYTHONPATH=../../../examples/gallery/art python3 -B -c '
import sys, aseprite_file as ase
chunks = [ase.layer("picture"), ase.cel(0, 0, 0, 16, 16, sys.stdin.buffer.read())]
sys.stdout.buffer.write(ase.sprite(16, 16, [(100, chunks)]))' >picture.aseprite
convert -size 16x16 'xc:rgb(100,100,100)' -strip PNG24:relief.png
convert -size 8x16 'xc:rgb(1,128,128)' 'xc:rgb(255,128,128)' +append -strip PNG24:relief_n.png

cat >zstd.tmx <<MAP
<map class="Level" orientation="orthogonal" width="2" height="2" tilewidth="8" tileheight="8">
 <tileset firstgid="1" name="picture" tilewidth="8" tileheight="8" tilecount="4" columns="2">
  <image source="picture.png" width="16" height="16"/>
 </tileset>
 <layer name="tiles" width="2" height="2">
  <data encoding="base64" compression="zstd">
   $(printf '\1\0\0\0\2\0\0\0\3\0\0\0\4\0\0\0' | zstd | base64)
  </data>
 </layer>
</map>
MAP

LC_ALL=C awk 'BEGIN {
    for (i = 0; i < 22050; i++) {
        sample = int(65536.5 + 16384 * sin(i * (0.05 + i * 0.000004)))
        printf "%02x%02x", sample % 256, int(sample / 256) % 256
    }
}' | xxd -r -p >"$work/tone.raw"
lame --quiet -r -m m -s 24 --resample 24 -b 8 -p "$work/tone.raw" thin.mp3
lame --quiet -r -m m -s 44.1 --resample 44.1 --freeformat -b 100 "$work/tone.raw" free.mp3
lame --quiet -r -m m -s 44.1 --resample 44.1 -b 64 -t "$work/tone.raw" untagged.mp3
