// Part of a game's page: asks the player to turn a phone that is held the wrong way, and covers the game meanwhile.
/* exported wantOrientation, orientationOfDesign */

// A design that is nearly square suits either way. Gives "landscape", "portrait" or "any".
function orientationOfDesign(width, height) {
    const clearly = 1.2;
    return width > clearly * height ? 'landscape' : height > clearly * width ? 'portrait' : 'any';
}

// `game.isCovered` tells the engine to suspend.
function wantOrientation(wanted, game) {
    if (wanted === 'any' || !screen.orientation) {
        return;
    }
    const [stage, prompt, playOn, fill] = ['game', 'turn', 'play-on', 'fill'].map((id) => document.getElementById(id));
    const byFinger = matchMedia('(pointer: coarse)');
    const held = () => screen.orientation.type.split('-')[0];
    const isTyping = () => document.activeElement?.matches('input, textarea');
    let declined = false;
    // How the device was held when a text field got the focus.
    let heldForTyping = null;

    // The device's own turn counts, since a keyboard changes the window's shape. The window must be the wrong shape
    // too, for a game in a frame or on half of the screen may fit well as it is.
    function update() {
        const shape = innerWidth > innerHeight ? 'landscape' : 'portrait';
        const isWrong = byFinger.matches && !declined && held() !== wanted && shape !== wanted;
        const isKeyboard = isTyping() && held() === heldForTyping && !game.isCovered;
        game.isCovered = isWrong && !isKeyboard;
        prompt.hidden = !game.isCovered;
    }

    // A browser allows it only in full screen or in an installed app, if at all.
    function lock() {
        if (byFinger.matches && !declined) {
            screen.orientation.lock?.(wanted).catch(() => {});
        }
    }

    prompt.className = wanted;
    // The prompt lies inside the game's element, so that it shows in full screen.
    for (const type of ['pointerdown', 'pointermove', 'pointerup', 'mousedown', 'click']) {
        prompt.addEventListener(type, (event) => event.stopPropagation());
    }
    playOn.onclick = () => {
        declined = true;
        update();
    };
    fill.hidden = !(document.fullscreenEnabled && screen.orientation.lock);
    fill.onclick = () => stage.requestFullscreen().catch(() => (fill.hidden = true));
    document.addEventListener('fullscreenchange', () => document.fullscreenElement && lock());
    screen.orientation.addEventListener('change', update);
    byFinger.addEventListener('change', update);
    addEventListener('resize', update);
    addEventListener('focusin', () => (heldForTyping = held()));
    lock();
    update();
}
