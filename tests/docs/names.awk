# Prints the names that headers declare, without their comments: each cop_ and COP_ word, and type::word for each word
# inside a struct.

{
    text = $0
    if (in_comment && !sub(/^([^*]|\*+[^*\/])*\*+\//, "", text)) next
    gsub(/\/\*([^*]|\*+[^*\/])*\*+\//, "", text)
    in_comment = sub(/\/\*.*/, "", text)
    count = split(text, words, /[^A-Za-z0-9_]+/)
    if (text ~ /^typedef struct [a-z_0-9]+ \{/) type = words[3]
    for (i = 1; i <= count; i++) {
        if (words[i] ~ /^(cop|COP)_/) print words[i]
        else if (type != "") print type "::" words[i]
    }
    if (text ~ /^(typedef.*)?\}/) type = ""
}
