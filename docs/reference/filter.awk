# usage: awk -f filter.awk HEADER... HEADER
# Prints the last header for Doxygen, line for line, having read the others first. It makes the header a topic, and
# repeats a comment for each name that it covers, so that the headers need say a thing only once:
#
#   - A comment covers every name on its line.
#   - One that starts with "These" covers all up to the next comment or empty line.
#   - A getter straight after its setter is covered by that.
#   - A field is covered by the one of its name in a def that its struct's comment names, or in the table of ui.h.
#   - So is one whose type is an enum or a struct, other than the plain values of types.h, by that type's comment.
#   - A count straight after its array needs no comment, and nor do `user` and `drop`.
#
# Doxygen's member groups cannot do this: they do not nest in the headers' sections, or take enum values.

function trim(text) {
    gsub(/^[ *]+|[ *]+$/, "", text)
    return text
}

function after(text) {
    return text == "" ? "" : " /**< @brief " text " */"
}

# Of several defs that have the field, the last to be named counts.
function shared_comment(type, field,    words, i, found) {
    if ((type, field) in said) return said[type, field]
    for (i = split(about[type], words, /[^a-z_0-9.]+|\.( |$)/); i > 0; i--) {
        found = words[i] != type && words[i] in about ? shared_comment(words[i], field) : ""
        if (found != "") return found
    }
    return ""
}

function field_comment(field, field_type,    found) {
    found = shared_comment(type, field)
    if (found != "") return found
    if (field == "user") return "Passed to each callback."
    if (field == "drop") return "Frees `user`, exactly once: see #cop_drop_fn. May be null."
    if (field ~ /count$/ && array != "") return "The length of `" array "`."
    if (!(field_type in is_special)) return ""
    found = "See #" field_type "."
    return type ~ /_(def|settings)$/ && field_type in first_value ? found " Default: " first_value[field_type] "." : found
}

# Writes `float x, y;` as two declarations, each with its comment.
function fields(code, comment,    names, count, i, base, name, result) {
    sub(/; *$/, "", code)
    if (code ~ /\(\*/) names[count = 1] = code
    else count = split(code, names, /, /)
    base = names[1]
    sub(/\**[a-z_0-9]+(\[.*\])?$/, "", base)
    for (i = 1; i <= count; i++) {
        name = names[i]
        sub(/\).*|\[.*/, "", name)
        sub(/.*[ *]/, "", name)
        if (comment != "") said[type, name] = comment
        result = result (i > 1 ? base : "") names[i] ";" after(field_comment(name, trim(base)))
    }
    array = code ~ /\*/ ? name : ""
    return result
}

function values(code, comment) {
    if (!(type in first_value) && match(code, /COP_[A-Z_0-9]+/)) first_value[type] = substr(code, RSTART, RLENGTH)
    if (code !~ /, *$/) code = code ","
    if (comment != "") {
        gsub(/&/, "\\\\&", comment)
        gsub(/,/, "," after(comment), code)
    }
    return code
}

function is_getter_of(setter, name,    noun, property) {
    if (!match(setter, /_set_/)) return 0
    noun = substr(setter, 1, RSTART)
    property = substr(setter, RSTART + RLENGTH)
    return name == noun property || name == noun "is_" property || name == noun property "_of"
}

function declaration(code, is_covered,    name, comment) {
    name = code
    sub(/\(.*/, "", name)
    sub(/.*[ *]/, "", name)
    comment = is_getter_of(previous, name) ? "Reads what " previous "() sets." : run
    previous = name
    if (is_covered || comment == "") return code
    return code ~ /^#/ ? code after(comment) : "/** " comment " */ " code
}

function start_type(code, comment,    words, start, end, inside) {
    split(code, words, / /)
    type = words[3]
    about[type] = comment
    scope = code ~ /^(typedef )?enum/ ? "enum" : "struct"
    start = index(code, "{")
    end = index(code, "}")
    if (header != "types.h" && code !~ / id;/) is_special[type] = 1
    if (!end) return code
    inside = substr(code, start + 1, end - start - 2)
    inside = scope == "enum" ? values(inside, comment) : fields(inside, inside ~ / id;/ ? "0 for null." : comment)
    scope = ""
    return (lead == "" && comment != "" ? "/** " comment " */ " : "") substr(code, 1, start) inside substr(code, end)
}

function rewrite(line,    code, trailing, comment) {
    code = line
    if (match(line, / *\/\*\*<.*\*\/$/)) {
        code = substr(line, 1, RSTART - 1)
        trailing = substr(line, index(line, "/**<") + 4)
        trailing = trim(substr(trailing, 1, length(trailing) - 2))
        run = ""
    }
    comment = trailing != "" ? trailing : lead != "" ? lead : run
    if (code ~ /^(typedef (struct|enum) [a-z_0-9]+|enum) \{/) return start_type(code, comment)
    if (code ~ /^\}/) scope = run = ""
    else if (scope == "struct" && code ~ /;$/) return fields(code, comment)
    else if (scope == "enum" && code ~ /^ *COP_/) return values(code, comment)
    else if (code ~ /^(COP_(STEP_)?API |#define COP_|typedef )/) return declaration(line, lead trailing != "")
    return line
}

function read_table_row(line,    cells, names, i) {
    split(line, cells, /\|/)
    gsub(/[` ]/, "", cells[2])
    for (i = split(cells[2], names, /,/); i > 0; i--) said[header, names[i]] = trim(cells[3])
    about[header] = ""
}

function emit(line) {
    if (files_read == ARGC - 1) print line
}

FNR == 1 {
    files_read++
    header = FILENAME
    sub(/.*\//, "", header)
    topic = header
    sub(/\.h$/, "_h", topic)
    sub(/@file/, "@file\\n See @ref " topic ". */ /** @addtogroup " topic)
    sub(/@file\\n/, "@file " header " @brief")
    in_file_comment = 1
}

in_file_comment {
    if (header == "ui.h" && /^ \* +\| `/) read_table_row($0)
    if (/\*\/$/) {
        in_file_comment = 0
        $0 = $0 " /** @addtogroup " topic " */ /** @{ */"
    }
    emit($0)
    next
}

/^ *\/\*\*( |$)/ { in_comment = 1; lead = "" }

# Inside a type the comment is given to each name instead, so Doxygen must not take it too.
in_comment {
    text = $0
    in_comment = !sub(/\*\/$/, "", text)
    sub(/^ *\/?\*+/, "", text)
    lead = trim(lead " " trim(text))
    if (!in_comment && lead ~ /^@/) lead = ""
    run = lead ~ /^These / ? lead : ""
    emit(scope == "" ? $0 : "")
    next
}

/^$/ { run = previous = "" }
/^ *\/\* / { emit($0); next }
{ emit(rewrite($0)); lead = "" }

END { print "/** @} */" }
