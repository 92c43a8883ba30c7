// The display's rate and the times of its refreshes. A browser tells neither: it gives only a time with each frame, and
// blurs that by as much as a third of a fast display's period. Times are in milliseconds.
addToLibrary({
    $copraRefreshes: {
        // Of the latest refresh, without the blur.
        time: 0,
        // Refreshes a second, or 0 until that is known.
        rate: 0,

        // The most by which the blur makes an interval too long or too short.
        blur: 2,
        // The browser's own time of the latest refresh.
        told: null,
        // The intervals that are still to be measured, and those that have been since the rate last changed.
        batch: [],
        count: 0,
        total: 0,

        // For a moment between refreshes.
        timeAt: (now) => copraRefreshes.time + now - (copraRefreshes.told ?? 0),

        // How many periods the interval is, or 0 if it is no whole number of them.
        periodsIn(interval, period) {
            const count = Math.max(Math.round(interval / period), 1);
            return Math.abs(interval - count * period) <= copraRefreshes.blur ? count : 0;
        },

        measure(intervals) {
            const self = copraRefreshes;
            const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
            // A first guess, from those that follow no missed refresh.
            const median = intervals.sort((a, b) => a - b)[intervals.length >> 1];
            const usual = intervals.filter((each) => Math.abs(each - median) <= Math.max(median / 4, 0.75 * self.blur));
            const guess = sum(usual) / usual.length;
            // After a long gap, it is not sure how many periods have passed.
            const count = (each) => self.periodsIn(each, 1000 / self.rate);
            const fitting = intervals.filter((each) => [1, 2, 3].includes(count(each)));
            const hasChanged = Math.abs((guess * self.rate) / 1000 - 1) > 0.2 || fitting.length < intervals.length / 2;
            // A small change of rate shows only in the two clocks drifting apart.
            if (hasChanged || Math.abs(self.told - self.time) > 3 * self.blur) {
                Object.assign(self, { count: usual.length, total: sum(usual), time: self.told });
            } else {
                self.count += sum(fitting.map(count));
                self.total += sum(fitting);
            }
            // A whole rate is taken until it is proved wrong, so that at 60 Hz each frame has exactly one fixed step.
            const rate = (1000 * self.count) / self.total;
            const mayBeWhole = Math.abs(rate - Math.round(rate)) < (rate * self.blur) / self.total;
            self.rate = mayBeWhole ? Math.round(rate) : Math.round(rate * 100) / 100;
        },

        note(now) {
            const self = copraRefreshes;
            const interval = now - (self.told ?? 0);
            const count = self.rate && self.periodsIn(interval, 1000 / self.rate);
            const isFirst = self.told === null;
            self.told = now;
            self.time += count ? (1000 * count) / self.rate : interval;
            // What is more than blur is made up for little by little.
            const behind = now - self.time;
            self.time += (Math.sign(behind) * Math.max(Math.abs(behind) - self.blur, 0)) / 64;
            if (!isFirst && interval > 0 && self.batch.push(interval) === 12) {
                self.measure(self.batch.splice(0));
            }
        },
    },
});
