# Reads Doxygen's XML, and lists each member and enum value that has no description of its own. Doxygen's own warnings
# pass over enum values, and over all in a section that has a comment.

function inner(text) {
    gsub(/<[^>]*>| /, "", text)
    return text
}

function complain(name) {
    if (!((place, name) in seen)) print place ": " name " has no comment"
    seen[place, name] = failed = 1
}

/<memberdef / { name = place = missing = ""; described = 0; checked++ }
/<enumvalue / { in_value = 1; value_described = 0; checked++ }
/^ *<name>/ { if (in_value) value = inner($0); else name = inner($0) }
/<para>/ { if (in_value) value_described = 1; else described = 1 }
/<\/enumvalue>/ { in_value = 0; if (!value_described) missing = missing " " value }
/<location / { split($0, parts, /"/); place = parts[2] ":" parts[4] }

/<\/memberdef>/ {
    if (!described) complain(name)
    count = split(missing, values, " ")
    for (i = 1; i <= count; i++) complain(values[i])
}

END {
    if (!checked) print "Doxygen's XML has no members"
    exit failed || !checked
}
