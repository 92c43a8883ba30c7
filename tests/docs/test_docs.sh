#!/usr/bin/env bash
# The manual's samples compile, and its names and links exist. The check finds each kind of mistake, at its line.
# shellcheck source=tests/support/common.sh
source "$COPRA_SOURCE/tests/support/common.sh"
check=$COPRA_SOURCE/tests/docs/check.sh

"$check"

cat >good.md <<'PAGE'
# A `good` page, this

See `cop_move_to`, `_by`, `cop_node_def::z`, `COP_EASE_` and [the top](#a-good-page-this).

<!-- given: cop_node boss; -->
```c
static void end(cop_node node, void *user) {
    cop_node_destroy(node);
}
COP_RUN_ACTION(boss, cop_call(end, NULL));
```

```cpp
cop_node_create(scene, {});
```
PAGE
expect_status 0 "$check" good.md
expect_in output.txt "Samples: 2."

# expect_found MESSAGE SED_SCRIPT: the good page, spoilt in that way, fails with that message.
expect_found() {
    sed "$2" good.md >bad.md
    expect_status 1 "$check" bad.md
    expect_in output.txt "$1"
}

expect_found "bad.md:8:" 's/cop_node_destroy/cop_node_kill/'
expect_found "bad.md:10:" 's/given: cop_node boss/given: int boss/'
expect_found "bad.md:10:" 's/^COP_RUN_ACTION.*/cop_node_set_z(boss, cop_node_opacity(boss));/'
expect_found "bad.md:14:" 's/scene, {}/engine, {}/'
expect_found "bad.md:6: this looks like C" '6s/c$//'
expect_found "bad.md:3: there is no cop_walk_to" 's/cop_move_to/cop_walk_to/'
expect_found "bad.md:3: there is nothing like cop_move_to that ends in _past" 's/_by/_past/'
expect_found "bad.md:3: there is no cop_node_def::depth" 's/::z/::depth/'
expect_found "bad.md:3: there is no COP_EASY_" 's/COP_EASE_/COP_EASY_/'
expect_found "bad.md:3: the link to #a-bad-page-this leads to no heading" 's/#a-good/#a-bad/'
expect_found "bad.md:3: the link to lost.md#a-good-page-this leads to no file" 's/(#/(lost.md#/'

cat >good.md <<'PAGE'
See `cop.director.push`, `cop.time.scale`, `cop.sprite_def.image` and `node:spawn(fn)`.

<!-- given: local boss = cop.sprite(scene) -->
```lua
function boss:roar() self.flip_x = true end
boss:roar()
hero:run(cop.ease("out_back", cop.delay(1)))
```
PAGE
expect_status 0 "$check" good.md
expect_in output.txt "Samples: 1."

# One run finds them all, since the server takes a while to start.
expect_found "bad.md:1: there is no cop.director.psuh" \
    's/push/psuh/; s/:spawn/:spwan/; s/^boss:roar/bos:rawr/; s/out_back/out_front/'
expect_in output.txt "bad.md:1: there is no method :spwan"
expect_in output.txt "bad.md:6: there is no method :rawr"
grep -q "There is no luacheck" output.txt || expect_in output.txt "bad.md:6:1: accessing undefined variable 'bos'"
grep -q "needs lua-language-server" output.txt || expect_in output.txt "bad.md:7: Cannot assign"
expect_found "bad.md:4: this looks like Lua" '4s/lua$//'
