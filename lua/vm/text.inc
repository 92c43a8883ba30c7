/* Takes the locale and the C library out of what Lua does with text. */

static int format_address(char *buffer, size_t size, const char *format, const void *address) {
    char text[16];
    size_t last = strlen(format) - 1;
    if (format[last] == 'p') {
        snprintf(text, sizeof text, "0x%08x", (unsigned)(uintptr_t)address);
        address = text;
    }
    char as_string[32];
    snprintf(as_string, sizeof as_string, "%.*ss", (int)last, format);
    return snprintf(buffer, size, as_string, (const char *)address);
}

#undef l_sprintf
#define l_sprintf(buffer, size, format, value) \
    _Generic(value, double: vm_format_float, void *: format_address, const void *: format_address, default: snprintf)( \
        buffer, size, format, value)
#undef lua_number2strx
#define lua_number2strx(L, buffer, size, format, number) vm_format_float(buffer, size, format, number)

#undef lua_str2number
#define lua_str2number vm_parse_float
/* Without this, Lua reads hexadecimal floats by itself. */
#undef lua_strx2number
#undef lua_getlocaledecpoint
#define lua_getlocaledecpoint() '.'

static inline bool is_between(int c, char first, char last) {
    return c >= first && c <= last;
}

#undef isalnum
#undef isalpha
#undef iscntrl
#undef isdigit
#undef isgraph
#undef islower
#undef ispunct
#undef isspace
#undef isupper
#undef isxdigit
#undef tolower
#undef toupper
#define isalnum(c) (isalpha(c) || isdigit(c))
#define isalpha(c) (islower(c) || isupper(c))
#define iscntrl(c) ((c) < ' ' || (c) == 127)
#define isdigit(c) is_between(c, '0', '9')
#define isgraph(c) is_between(c, '!', '~')
#define islower(c) is_between(c, 'a', 'z')
#define ispunct(c) (isgraph(c) && !isalnum(c))
#define isspace(c) ((c) == ' ' || is_between(c, '\t', '\r'))
#define isupper(c) is_between(c, 'A', 'Z')
#define isxdigit(c) (isdigit(c) || is_between(tolower(c), 'a', 'f'))
#define tolower(c) (isupper(c) ? (c) - 'A' + 'a' : (c))
#define toupper(c) (islower(c) ? (c) - 'a' + 'A' : (c))
