// charset.c: the browser converts text, which spares every game the C library's 120 kB of tables.
addToLibrary({
    // Null for a set that is unknown. TextDecoder has all the usual ones but UTF-32, and CP437, which zip archives use.
    $copraDecode: (charset, bytes) => {
        if (/^UTF-32[LB]E$/i.test(charset)) {
            const view = new DataView(bytes.buffer);
            const isCharacter = (code) => code <= 0x10ffff && (code < 0xd800 || code > 0xdfff);
            return Array.from({ length: Math.ceil(bytes.length / 4) }, (_, i) => {
                const code = 4 * i + 4 <= bytes.length ? view.getUint32(4 * i, /LE/i.test(charset)) : Infinity;
                return String.fromCodePoint(isCharacter(code) ? code : 0xfffd);
            }).join('');
        }
        if (/^CP437$/i.test(charset)) {
            const upperHalf =
                'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐' +
                '└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00A0';
            return Array.from(bytes, (byte) => upperHalf[byte - 128] ?? String.fromCharCode(byte)).join('');
        }
        try {
            return new TextDecoder(charset, { ignoreBOM: true }).decode(bytes);
        } catch {
            return null;
        }
    },

    cop_page_decode__deps: ['$copraDecode', '$UTF8ToString'],
    cop_page_decode: (charset, text, size, utf8, room) => {
        const decoded = copraDecode(UTF8ToString(charset), HEAPU8.slice(text, text + size));
        if (decoded === null) {
            return -1;
        }
        const encoded = new TextEncoder().encode(decoded).subarray(0, room);
        HEAPU8.set(encoded, utf8);
        return encoded.length;
    },
});
