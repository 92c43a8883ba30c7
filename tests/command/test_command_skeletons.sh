#!/usr/bin/env bash
# What copra info, render and view make of a skeleton.
# shellcheck source=tests/command/common.sh
source "$(dirname "$0")/common.sh"

expect_info clean/puppet.json '[.kind, .version, .bounds, .bones[1], .slots[0], .skins, .events, .animations[0]]' \
    '["skeleton","4.2.22",[6,-24,8,8],{"name":"Zoë","parent":"root","length":2.5},{"name":"face","bone":"Zoë","attachment":"whole"},["default","hatted"],["step"],{"name":"turn","duration":1.5}]'

# expect_pose QUERY EXPECTED OPTION...
expect_pose() {
    expect_status 0 "$copra" info clean/puppet.json --pose "${@:3}"
    expect_equal "$1 with ${*:3}" "$(jq -c "$1 | walk(if . == 0 then 0 else . end)" output.txt)" "$2"
}

expect_pose .bones '{"root":[1,0,0,1,0,0],"Zoë":[1,0,0,1,10,-20]}'
expect_pose .slots \
    '[{"name":"face","attachment":"whole","color":"#ffffffff","bounds":[6,-24,8,8]},{"name":"hit","attachment":"hit","color":"#ffffffff"}]'
expect_pose '[.bones.hat, .slots[2]]' \
    '[[0,-1,1,0,10,-20],{"name":"hat","attachment":"hat","color":"#ff800040","bounds":[-2,-24,8,8]}]' \
    --skin hatted --animation turn --time 0.75
# Past its end an animation holds its last pose.
expect_pose '.bones["Zoë"]' '[-1,0,0,-1,10,-20]' --animation turn --time 2

# At its own size and on whole pixels, a region is its image.
expect_status 0 "$copra" render clean/Art/tiles.png -o loose.png
expect_status 0 "$copra" render clean/puppet.json -o drawn.png
cmp loose.png drawn.png
expect_status 0 "$copra" render clean/Art/green.png -o loose.png
expect_status 0 "$copra" render clean/puppet.json --animation wink --time 0.5 -o drawn.png
cmp loose.png drawn.png
expect_status 0 "$copra" render clean/puppet.json --skin hatted -o drawn.png
expect_equal "the size with a hat" "$(size_of drawn.png)" 8x16

for frames in 2 40; do
    expect_status 0 "$copra" view clean/puppet.json --animation turn --headless --frames "$frames" --size 160x120 \
        --strict --screenshot "after-$frames.png"
done
cmp -s after-2.png after-40.png && fail "the viewer does not play the animation"

cp clean/puppet.json clean/doll.json
expect_refusal 1 'there is no "doll.atlas" beside it' info clean/doll.json
expect_status 0 "$copra" info clean/doll.json --atlas clean/puppet.atlas
expect_refusal 1 'has no skin "bald"' info clean/puppet.json --pose --skin bald
expect_refusal 1 'has no animation "run"' render clean/puppet.json --animation run -o none.png
expect_refusal 1 "--pose is for a skeleton" info clean/sheet.xml --pose
expect_refusal 2 "only with --pose" info clean/puppet.json --skin hatted
expect_refusal 2 '--pose is not an option of "render"' render clean/puppet.json --pose -o none.png
printf '\x1c\x93\0\x07 4.2.22' >clean/puppet.skel
expect_refusal 1 "it is a binary Spine skeleton" info clean/puppet.skel
