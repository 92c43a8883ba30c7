#!/usr/bin/env bash
# The command lists a world's levels, and describes and draws one or all of them.
# shellcheck source=tests/command/common.sh
source "$(dirname "$0")/common.sh"

cp "$COPRA_SOURCE"/tests/model/files/{rooms.ldtk,maps.world,world.tmx} clean

expect_info clean/rooms.ldtk '[.kind, (.levels[0] | .name, .bounds, .properties[0].value, [.neighbors[] | .name, .side])]' \
    '["world","a",[0,0,16,12],9.5,["b","right","c","above"]]'
expect_info clean/maps.world '[.levels[] | .name, .bounds]' '["world",[0,0,48,48],"level",[48,0,16,16]]'
expect_status 0 "$copra" info clean/rooms.ldtk --level a
expect_equal "the level" "$(jq -c '[.kind, [.layers[].name], .layers[2].objects[0].tags]' output.txt)" \
    '["map",["walls","Ground","things"],["wood"]]'
expect_refusal 1 'has no level "z"' info clean/rooms.ldtk --level z
expect_refusal 1 "--level is for a world" render clean/level.tmx -o drawn.png --level a

expect_status 0 "$copra" render clean/rooms.ldtk -o all.png
expect_equal "the size of the world" "$(size_of all.png)" 24x12
# A picture leaves out the entities and the background.
expect_status 0 "$copra" render clean/rooms.ldtk -o level.png --level a
expect_status 0 "$copra" render "clean/rooms.ldtk#a" -o tiles.png --hide-layer things
cmp level.png tiles.png
expect_status 0 "$copra" render clean/rooms.ldtk -o repeated.png --level b
expect_status 0 "$copra" render clean/rooms.ldtk -o scaled.png --level c
cmp repeated.png scaled.png

# Only one level has that layer.
expect_status 0 "$copra" render clean/rooms.ldtk -o all.png --hide-layer ground --hide-layer Cellar
expect_equal "the warning" "$(cat output.txt)" 'copra: warning: "clean/rooms.ldtk" has no layer "Cellar" to hide'
mkdir bare
cp clean/rooms.ldtk bare
expect_status 1 "$copra" render bare/rooms.ldtk -o all.png
expect_equal "the complaints about an image that all the levels lack" "$(grep -c tiles.png output.txt)" 1
