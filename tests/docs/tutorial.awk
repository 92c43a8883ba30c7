# Follows a tutorial as its reader does, and writes the program as it stands after each "## N. Title" to
# `folder`/stepN.c, with #line directives that lead back to the page, or to `folder`/stepN.lua.
#
# A listing is made of definitions, with an empty line between them. One whose name is in the program already replaces
# the old one. A new one goes just above the next that is not new, or at the end if there is none.

function name_of(text) {
    sub(/^\/\*[^\n]*\*\/\n/, "", text)
    while (text ~ /^---[^\n]*\n./ && text !~ /^---@class/) sub(/^[^\n]*\n/, "", text)
    sub(/^enum \{/, "enum", text)
    sub(/[({=,\n].*/, "", text)
    return text
}

function insert_waiting(place,    i) {
    for (i = count; i >= place; i--) order[i + waiting_count] = order[i]
    for (i = 0; i < waiting_count; i++) order[place + i] = waiting[i]
    count += waiting_count
    waiting_count = 0
}

function end_definition(    name, place) {
    if (definition == "") return
    name = name_of(definition)
    if (name in code) {
        for (place = 1; place <= count && order[place] != name; place++) continue
        insert_waiting(place)
    } else {
        waiting[waiting_count++] = name
    }
    code[name] = (language == "c" ? sprintf("#line %d \"%s\"\n", first_line, FILENAME) : "") definition
    definition = ""
}

function end_step(    file, i) {
    if (!step) return
    insert_waiting(count + 1)
    file = folder "/step" step "." language
    if (language == "c") printf "/* The game of docs/tutorial.md, after step %d. */\n", step > file
    else printf "-- The game of docs/lua-tutorial.md, after step %d.\n", step > file
    for (i = 1; i <= count; i++) printf "%s%s", (i > 1 ? "\n" : ""), code[order[i]] > file
    close(file)
}

BEGIN { count = waiting_count = 0 }

/^## [0-9]+\. / { end_step(); step = $2 + 0 }
/^```(c|lua)$/ { in_listing = 1; language = substr($0, 4); next }
in_listing && /^```/ { end_definition(); in_listing = 0 }
in_listing && $0 == "" && last ~ (language == "c" ? "^([^ ].*[;}>]|\\})$" : "^[^ ]") { end_definition(); next }
in_listing {
    if (definition == "") first_line = FNR
    definition = definition $0 "\n"
    last = $0
}

END { end_step() }
