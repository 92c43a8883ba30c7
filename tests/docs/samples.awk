# Writes each C, C++ or Lua sample of the Markdown pages that it is given as a source file in `folder`, with #line
# directives that lead back to its page.
#
# A sample with an #include stands alone. Any other follows prelude.h, and what a comment just before it declares:
#     <!-- given: cop_node boss; void explode(cop_node, void *); -->
# Its functions and types stay at the top level, and its statements are gathered into one function.
#
# A sample in Lua goes to `folder`/lua, with each line at the number that it has in its page. It follows prelude.lua,
# and likewise a comment:
#     <!-- given: local boss = cop.sprite(scene) -->

function complain(line, message) {
    printf "%s:%d: %s\n", FILENAME, line, message > "/dev/stderr"
    failed = 1
}

function from(line) {
    return sprintf("#line %d \"%s\"\n", line, FILENAME)
}

function starts_definition(text) {
    if (text ~ /^(#|typedef |enum |struct [a-z_]+ \{)/) return 1
    return text !~ /^(if|for|while|switch|else|return)[ (]/ && text ~ /^[a-z_][a-z_0-9 ]* \**[a-z_][a-z_0-9]*\(/
}

function braces_opened(text) {
    gsub(/"([^"\\]|\\.)*"/, "", text)
    return gsub(/[{(]/, "", text) - gsub(/[})]/, "", text)
}

function write_sample(    file) {
    file = FILENAME
    gsub(/[^A-Za-z0-9]/, "_", file)
    file = folder "/" file "_" first_line "." language
    if (whole ~ /(^|\n)#include/) {
        printf "%s%s%s", given, from(first_line + 1), whole > file
    } else {
        printf "#include \"prelude.h\"\n%s%s", given, definitions > file
        printf "void sample(void) {\n%s}\n", statements > file
    }
    close(file)
}

function write_lua_sample(    file, line) {
    file = FILENAME
    gsub(/[^A-Za-z0-9_.-]/, "~", file)
    file = folder "/lua/page~" file "~" first_line ".lua"
    sub(/^#line[^\n]*\n/, "", given)
    gsub(/ +\n/, "\n", given)
    for (line = gsub(/\n/, "\n", given); line < first_line; line++) printf "\n" > file
    printf "%s%s", given, whole > file
    close(file)
}

FNR == 1 { in_fence = in_given = 0; given = "" }

!in_fence && /^ *<!-- given:/ { in_given = 1; given = from(FNR); sub(/<!-- given:/, "") }
in_given { in_given = !sub(/-->.*/, ""); given = given $0 "\n"; next }

!in_fence && /^ *(```|~~~)/ {
    in_fence = 1
    first_line = FNR
    match($0, /^ */)
    indent = RLENGTH
    language = tolower($0)
    gsub(/[ `~]/, "", language)
    if (language ~ /^(c\+\+|cxx|cc)$/) language = "cpp"
    whole = definitions = statements = ""
    depth = 0
    next
}

in_fence && /^ *(```|~~~)/ {
    if (language == "c" || language == "cpp") {
        write_sample()
    } else if (language == "lua") {
        write_lua_sample()
    } else if (language !~ /^(console|sh|text)$/ && whole ~ /(^|[^A-Za-z0-9_])cop\.[a-z_.]+ ?[({]/) {
        complain(first_line, "this looks like Lua: start it with ```lua, so that it is checked")
    } else if (language !~ /^(glsl|cmake|sh|console|js|html)$/ && whole ~ /cop_[a-z_0-9]+\(.*;/) {
        complain(first_line, "this looks like C: start it with ```c, so that it is compiled")
    }
    in_fence = 0
    given = ""
    next
}

in_fence {
    text = substr($0, indent + 1)
    whole = whole text "\n"
    piece = (depth == 0 ? from(FNR) : "") text "\n"
    if (depth == 0) in_definition = starts_definition(text)
    depth += braces_opened(text)
    if (in_definition) definitions = definitions piece
    else statements = statements piece
}

END { exit failed }
