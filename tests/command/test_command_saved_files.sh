#!/usr/bin/env bash
# A file as people really save it gives what a clean one does. Anything else is refused, with its name, line and cause.
# shellcheck source=tests/command/common.sh
source "$(dirname "$0")/common.sh"

samples=(clean/*.*)
samples=("${samples[@]#clean/}")
for sample in "${samples[@]}"; do
    "$copra" info "clean/$sample" >"$sample.expected"
done
"$copra" render clean/level.tmx -o expected.png

expect_all_alike() {
    for sample in "${samples[@]}"; do
        expect_status 0 "$copra" info "$1/$sample"
        diff "$sample.expected" output.txt || fail "$sample is read differently in $1"
    done
}

# resave FOLDER FILTER...: passes every text file through the filter.
resave() {
    local folder=$1 file
    shift
    rm -rf "$folder"
    cp -r clean "$folder"
    for file in "${samples[@]}" Art/tiles.tsx; do
        "$@" <"clean/$file" >"$folder/$file"
    done
    diff -rq clean "$folder" >/dev/null && fail "$folder is no different"
    expect_all_alike "$folder"
}

with_mark() {
    printf '\xEF\xBB\xBF'
    cat
}

as_utf16() {
    with_mark | sed 's/encoding="UTF-8"/encoding="UTF-16"/; s/$/\r/' | iconv -f UTF-8 -t "$1"
}

with_attributes_reversed() {
    awk '/^ *<[A-Za-z]+ .*>$/ && !/<property/ {
        tag = $1; end = /\/>$/ ? "/>" : ">"; attributes = ""
        while (match($0, /[A-Za-z]+="[^"]*"/)) {
            attributes = " " substr($0, RSTART, RLENGTH) attributes
            $0 = substr($0, RSTART + RLENGTH)
        }
        $0 = tag attributes end
    } 1'
}

with_backslashes() {
    sed -E '/"(source|image)":/ {s|Art/|Art\\\\|; b}; s|Art/|Art\\|; s|\.\./Art|..\\Art|'
}

resave marked with_mark
resave crlf sed 's/$/\r/'
resave utf16le as_utf16 UTF-16LE
resave utf16be as_utf16 UTF-16BE
resave reordered with_attributes_reversed
resave backslashes with_backslashes
resave shouted sed 's|Art/tiles.png|aRT/TILES.PNG|; s|Art/tiles.tsx|art/Tiles.TSX|'

# The folder has its accents composed, and the files name it with them apart and in capitals.
rm -rf "Zoë 游戏"
cp -r clean "Zoë 游戏"
mv "Zoë 游戏/Art" "Zoë 游戏/"$'\xC3\xA9t\xC3\xA9'
find "Zoë 游戏" -type f ! -name '*.png' -exec sed -i $'s|Art/|E\xCC\x81TE\xCC\x81/|' {} +
expect_all_alike "Zoë 游戏"
expect_all_alike "$PWD/clean/Art/.."
(cd clean && "$copra" info level.tmx) | diff - level.tmx.expected

mkdir -p locales
localedef -i de_DE -f UTF-8 locales/de_DE.UTF-8
export LOCPATH=$PWD/locales
expect_equal "the German decimal point" "$(env LC_ALL=de_DE.UTF-8 locale decimal_point)" ,
for sample in "${samples[@]}"; do
    env LC_ALL=de_DE.UTF-8 "$copra" info "Zoë 游戏/$sample" | diff - "$sample.expected"
done
env LC_ALL=de_DE.UTF-8 "$copra" render "Zoë 游戏/level.tmx" --time 0.25 -o "Zoë 游戏/drawn.png"
cmp expected.png "Zoë 游戏/drawn.png"

for sample in "${samples[@]}" Art/tiles.png; do
    head -c $(($(wc -c <"clean/$sample") * 2 / 3)) "clean/$sample" >clean/cut
    expect_refusal 1 '"clean/cut"' info clean/cut
    [[ $sample == *.png ]] || expect_in output.txt '"clean/cut", line '
done

# spoil SAMPLE SED_SCRIPT TEXT
spoil() {
    sed "$2" "clean/$1" >clean/spoilt
    expect_refusal 1 "$3" info clean/spoilt
}

spoil level.tmx 's/opacity="0.5"/opacity="0,5"/' '"clean/spoilt", line 15: "opacity" is "0,5"'
spoil level.tmx 's/tiles.tsx/absent.tsx/' '(named in "clean/spoilt", line 8)'
spoil sheet.json 's/"x": 4/"x": null/' 'line 3: "frame" has no "x"'
spoil font.fnt 's/tiles.png/absent.png/' 'looked for "clean/Art/absent.png"'

# Byte E9 is an accented e in Windows' western code page, and no character in UTF-8.
export LC_ALL=C
for sample in font.fnt level.tmx level.tmj sheet.atlas sheet.json sheet.plist sheet.xml sparks.pex; do
    spoil "$sample" 's/tiles\./til\xE9s./' 'holds a byte that is not UTF-8; save the file as UTF-8'
done
spoil level.tmx 's/name="door"/name="d\xE9or"/' 'save the file as UTF-8'
sed 's/face="/&\xE9/' clean/font.fnt >clean/stray
expect_status 0 "$copra" info clean/stray
sed '1a <!-- caf\xE9 -->' clean/level.tmx >clean/stray
"$copra" info clean/stray | diff - level.tmx.expected

echo "not to be read" >clean/outside.txt
spoil level.tmx '1a <!DOCTYPE map [<!ENTITY e SYSTEM "outside.txt">]>' 'line 2: it declares the entity "e"'
spoil level.tmx '1a <!DOCTYPE map [<!ENTITY a "aaaa"><!ENTITY b "\&a;\&a;\&a;">]>' 'declares the entity "a"'

spoil level.tmx 's|Art/tiles.tsx|spoilt|' '"clean/spoilt", line'
echo '<template><object template="round.tx"/></template>' >clean/round.tx
spoil level.tmx 's|name="door"|template="round.tx"|' 'round.tx'

spoil level.tmx 's/width="2" height="2"/width="100000" height="100000"/' "limit"
spoil sheet.json "s/\"meta\": /&$(printf '[%.0s' {1..300})/" "deeper than the limit of 256"
zeros=$(head -c 20000000 /dev/zero | gzip | base64 | tr -d '\n')
spoil level.tmj "s|\"data\": \[2\]|\"encoding\": \"base64\", \"compression\": \"gzip\", \"data\": \"$zeros\"|" \
    "holds more than 4 bytes"
dd if=/dev/null of=clean/huge bs=1048576 seek=513 2>/dev/null
expect_refusal 1 "larger than the limit of 512 MB" info clean/huge
rm clean/huge
