# Checks what the prose of the Markdown pages that it is given refers to: each cop_, COP_ or cop. name and each Lua
# method must be a line of the file `names`, and each relative link must lead to a file, and to a heading in it if it has
# an anchor.

function complain(message) {
    printf "%s:%d: %s\n", FILENAME, FNR, message > "/dev/stderr"
    failed = 1
}

# As GitHub makes them.
function read_anchors(page,    text, fenced, anchor) {
    if (page in is_read) return
    is_read[page] = 1
    page = "./" page
    while ((getline text < page) > 0) {
        if (text ~ /^ *```/) fenced = !fenced
        if (fenced || text !~ /^#+ /) continue
        anchor = tolower(text)
        sub(/^#+ +/, "", anchor)
        gsub(/\]\([^)]*\)|[^a-z0-9_ -]/, "", anchor)
        gsub(/ /, "-", anchor)
        anchor = substr(page, 3) "#" anchor
        if (anchors[anchor]++) anchors[anchor "-" (anchors[anchor] - 1)] = 1
    }
    close(page)
}

function exists(path) {
    if (!(path in is_there)) is_there[path] = path !~ /'/ && system("test -e '" path "'") == 0
    return is_there[path]
}

function check_link(target,    path, anchor) {
    if (target ~ /^[a-z]+:/) return
    path = anchor = target
    sub(/#.*/, "", path)
    sub(/^[^#]*/, "", anchor)
    path = path == "" ? FILENAME : folder path
    if (!exists(path)) return complain("the link to " target " leads to no file")
    if (anchor == "") return
    read_anchors(path)
    if (!((path anchor) in anchors)) complain("the link to " target " leads to no heading")
}

# A name that ends in _, or has a * in it, stands for a family.
function check_name(name,    pattern, other) {
    if (name in known) return
    pattern = name
    if (sub(/_$/, "_*", pattern) + gsub(/\*/, ".*", pattern)) {
        for (other in known) if (other ~ "^" pattern "$") return
    }
    complain("there is no " name)
}

# `cop_move_to`, `_by` is short for cop_move_by: the ending replaces one or more of the name's last words.
function check_ending(name, ending,    stem) {
    for (stem = name; sub(/_[^_]*$/, "", stem);) if ((stem ending) in known) return
    complain("there is nothing like " name " that ends in " ending)
}

function check_names(text,    found, name) {
    while (match(text, /(^|[^A-Za-z0-9_\/])(cop|COP)_[A-Za-z0-9_]*(\*_[a-z_]+)?(::[a-z_]+)?|`_[a-z][a-z_]*`/)) {
        found = substr(text, RSTART, RLENGTH)
        text = substr(text, RSTART + RLENGTH)
        if (found ~ /^`_/) {
            gsub(/`/, "", found)
            if (name != "") check_ending(name, found)
        } else {
            name = substr(found, match(found, /cop_|COP_/))
            check_name(name)
        }
    }
}

function check_lua_names(text,    name) {
    while (match(text, /(^|[^A-Za-z0-9_\/.])cop(\.[A-Za-z_][A-Za-z0-9_]*)+\*?/)) {
        name = substr(text, RSTART, RLENGTH)
        text = substr(text, RSTART + RLENGTH)
        check_name(substr(name, index(name, "cop.")))
    }
}

# A node can have fields of any name, so lua-language-server cannot tell that one of its methods is misspelt.
function check_methods(text,    name) {
    if (match(text, /function [A-Za-z0-9_.]+[.:][a-z_0-9]+\(|\.[a-z_0-9]+ = function/)) {
        name = substr(text, RSTART, RLENGTH)
        gsub(/^.*[.:]|\(| = function/, "", name)
        own_methods[FILENAME ":" name] = 1
    }
    while (match(text, /(^|[^:]):[a-z_][a-z_0-9]*(\(| [{"])/)) {
        name = substr(text, RSTART, RLENGTH)
        text = substr(text, RSTART + RLENGTH)
        gsub(/^[^:]*|[ ({"]/, "", name)
        if (!(name in known) && !((FILENAME name) in own_methods)) complain("there is no method " name)
    }
}

BEGIN { while ((getline name < names) > 0) known[name] = 1 }

FNR == 1 { in_fence = 0; folder = FILENAME; sub(/[^\/]*$/, "", folder) }
/^ *```/ { in_fence = !in_fence; in_lua = /lua/ }
in_lua || !in_fence { check_methods($0) }
in_fence { next }

{
    check_names($0)
    check_lua_names($0)
    text = $0
    gsub(/`[^`]*`/, "", text)
    while (match(text, /\]\([^) ]+| src="[^"]+/)) {
        target = substr(text, RSTART, RLENGTH)
        text = substr(text, RSTART + RLENGTH)
        sub(/^(\]\(| src=")/, "", target)
        check_link(target)
    }
}

END { exit failed }
