# Prints the names that the Lua stubs declare: cop.director.push for what is in the module, cop.sprite_def.image for a
# field of a type, and :play for a method of any class.

/^---@(class|alias) / {
    class = $2 == "(partial)" ? $3 : $2
    sub(/^copra/, "cop", class)
    sub(/(\.fields)?:?$/, "", class)
    print class
}
/^---@field / { sub(/\?/, "", $2); print class "." $2 }
/^function / { sub(/\(.*/, "", $2); sub(/^[a-z_0-9]+:/, ":", $2); print $2 }

END {
    count = split("byte find format gmatch gsub len lower match pack rep reverse sub unpack upper", strings)
    for (i = 1; i <= count; i++) print ":" strings[i]
}
