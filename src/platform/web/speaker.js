// speaker.c's device: pieces of the mix, queued end to end a little ahead of Web Audio's clock.
addToLibrary({
    $copraSound__deps: ['$copraPage'],
    $copraSound: {
        context: null,
        speakers: {},
        // In seconds. The lead grows when a slow frame lets the queue run dry, and then shrinks.
        leastLead: 0.05,
        mostLead: 0.25,

        // A browser lets sound start only after a gesture, and Safari only inside one. At the mixer's own rate, the
        // pieces join exactly.
        wake() {
            try {
                copraSound.context ??= new AudioContext({ sampleRate: 48000 });
            } catch {
                return;
            }
            if (copraSound.context.state !== 'running') {
                copraSound.context.resume().catch(() => {});
            }
        },

        listen(view) {
            for (const gesture of ['keydown', 'mousedown', 'pointerup', 'touchend']) {
                view.on(window, gesture, copraSound.wake);
            }
        },

        // Until sound is allowed, the mix keeps time unheard.
        discard(speaker) {
            const now = performance.now() / 1000;
            speaker.end = null;
            speaker.unheard = Math.max(speaker.unheard, now - copraSound.mostLead);
            for (; speaker.unheard < now; speaker.unheard += speaker.frames / speaker.rate) {
                speaker.nextBlock();
            }
        },

        play(speaker, blocks) {
            const { context } = copraSound;
            const buffer = context.createBuffer(2, blocks * speaker.frames, speaker.rate);
            const [left, right] = [buffer.getChannelData(0), buffer.getChannelData(1)];
            for (let to = 0; to < buffer.length; ) {
                let from = speaker.nextBlock() >> 2;
                for (const end = to + speaker.frames; to < end; to++) {
                    left[to] = HEAPF32[from++];
                    right[to] = HEAPF32[from++];
                }
            }
            const source = new AudioBufferSourceNode(context, { buffer });
            source.connect(context.destination);
            source.start(speaker.end / speaker.rate);
            speaker.end += buffer.length;
        },

        feed(speaker) {
            const { context, leastLead, mostLead } = copraSound;
            if (context.state !== 'running') {
                copraSound.discard(speaker);
                return;
            }
            speaker.unheard = performance.now() / 1000;
            const now = context.currentTime;
            if (speaker.end === null || speaker.end / speaker.rate < now) {
                const starved = speaker.end !== null && !copraPage.isHidden();
                speaker.lead = Math.min(speaker.lead * (starved ? 1.5 : 1), mostLead);
                // The clock moves in steps, and a piece that started late would overlap the next.
                speaker.end = Math.ceil((now + leastLead / 2) * speaker.rate);
            }
            speaker.lead = Math.max(speaker.lead * 0.9995, leastLead);
            const blocks = Math.ceil(((now + speaker.lead) * speaker.rate - speaker.end) / speaker.frames);
            if (blocks > 0) {
                copraSound.play(speaker, blocks);
            }
        },
    },

    cop_web_audio_is_present: () => typeof AudioContext !== 'undefined',

    cop_web_audio_open__deps: ['$copraSound', '$wasmTable'],
    cop_web_audio_open: (address, nextBlock, frames, rate) => {
        copraSound.wake();
        if (!copraSound.context) {
            return false;
        }
        const speaker = { frames, rate, lead: copraSound.leastLead, end: null, unheard: performance.now() / 1000 };
        speaker.nextBlock = () => wasmTable.get(nextBlock)(address);
        speaker.timer = setInterval(() => copraPage.crashed || copraSound.feed(speaker), 10);
        copraSound.speakers[address] = speaker;
        return true;
    },

    cop_web_audio_close__deps: ['$copraSound'],
    cop_web_audio_close: (address) => {
        clearInterval(copraSound.speakers[address]?.timer);
        delete copraSound.speakers[address];
    },

    cop_web_audio_lead__deps: ['$copraSound'],
    cop_web_audio_lead: (address) => copraSound.speakers[address].lead,
});
