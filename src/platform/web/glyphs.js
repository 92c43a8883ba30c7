// glyphs.h: a character from the browser's own fonts, by way of a 2D canvas.
/* global copraGlyphs, HEAPU32 */
addToLibrary({
    $copraGlyphs: { context: null },

    cop_dom_draw_grapheme__deps: ['$copraGlyphs'],
    cop_dom_draw_grapheme: (order, size) => {
        const [characters, count, emoji, bold, italic, width, height, baseline, pixels, stride] =
            HEAPU32.subarray(order >> 2);
        copraGlyphs.context ??= document.createElement('canvas').getContext('2d', { willReadFrequently: true });
        const context = copraGlyphs.context;
        if (!context) {
            return false;
        }
        // This also wipes it.
        Object.assign(context.canvas, { width, height });
        context.font = `${italic ? 'italic ' : ''}${bold ? 'bold ' : ''}${size}px sans-serif`;
        Object.assign(context, { fillStyle: 'white', textAlign: 'center' });
        const text = String.fromCodePoint(...HEAPU32.subarray(characters >> 2, (characters >> 2) + count));
        // The selector asks for colour, where a symbol also has a plain form.
        context.fillText(emoji && count === 1 ? `${text}\uFE0F` : text, width / 2, baseline, width);
        const { data } = context.getImageData(0, 0, width, height);
        for (let i = 0; !emoji && i < data.length; i += 4) {
            data.fill(255, i, i + 3);
        }
        for (let y = 0; y < height; y++) {
            HEAPU8.set(data.subarray(4 * width * y, 4 * width * (y + 1)), pixels + 4 * stride * y);
        }
        return true;
    },
});
